// A port that the system picks may go to a test beside this one, before its process listens or while that
// is stopped. So each test process takes a block of its own, below the range that the system picks from.
import { once } from 'node:events';
import { createServer } from 'node:net';

const [FIRST, LAST, BLOCK] = [20_000, 32_000, 250];

function tryToListen(port) {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/** Whoever listens on a block's first port owns the block. */
async function claimBlock() {
  for (let first = FIRST; first < LAST; first += BLOCK) if (await tryToListen(first)) return first;
  throw new Error(`No block of ports is free between ${FIRST} and ${LAST}`);
}

let block;
let taken = 0;

export async function reservePort() {
  const first = await (block ??= claimBlock());
  const port = first + 1 + (taken++ % (BLOCK - 1));
  const server = await tryToListen(port);
  if (!server) return reservePort();
  await once(server.close(), 'close');
  return port;
}
