import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between the site and one of the run's own servers, so that a test can take that server away. */
export async function layCable(targetUrl) {
  const target = new URL(targetUrl);
  const sockets = new Set();
  let state = 'whole';

  const server = createServer((near) => {
    if (state === 'cut') return void near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => state === 'whole' && to.write(bytes));
      from
        .on('error', () => undefined)
        .on('close', () => {
          sockets.delete(from);
          to.end();
        });
    }
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function become(next) {
    state = next;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: Object.assign(new URL(target), { hostname: '127.0.0.1', port: server.address().port }).href,
    /** Connections drop, as when a server stops. */
    cut: () => become('cut'),
    /** Connections stay open and nothing answers. */
    freeze: () => void (state = 'frozen'),
    mend: () => become('whole'),
  };
}
