// JavaScript, because the bench and the check of the packed site load it with no build.
import { once } from 'node:events';
import { createServer } from 'node:net';

/** A loopback port that is free now. Another program may take it before the caller does. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
