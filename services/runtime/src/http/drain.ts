import type { Server, ServerResponse } from 'node:http';
import { Server as Listener, type Socket } from 'node:net';
import { setImmediate as afterPolling, setTimeout as sleep } from 'node:timers/promises';

const DRAIN_MS = 5000;
const MAX_TICKS = 1000;

/** Closing a port resets connections in the accept queue, so wait until it is empty. */
async function waitForEmptyAcceptQueue(server: Server) {
  let hasAccepted = true;
  server.on('connection', () => (hasAccepted = true));
  await afterPolling();
  for (let turn = 0; hasAccepted && turn < MAX_TICKS; turn += 1) {
    hasAccepted = false;
    await afterPolling();
  }
}

/**
 * Returns a graceful `close` that gives in-flight requests up to `drainMs`. A client may be about to reuse an idle
 * connection, so those stay open until there has been no activity for `handOverMs`. Requests that arrive meanwhile are
 * served with `Connection: close`.
 */
export function prepareToDrain(server: Server) {
  const latest = new Map<Socket, ServerResponse>();
  let isDraining = false;
  let isQuiet = false;

  function closeAfter(response: ServerResponse) {
    if (!response.headersSent) response.setHeader('Connection', 'close');
    response.on('finish', () => (isQuiet = false));
    isQuiet = false;
  }
  server.on('connection', (socket) => socket.on('close', () => latest.delete(socket)));
  server.prependListener('request', ({ socket }, response) => {
    if (isDraining) closeAfter(response);
    else latest.set(socket, response);
  });

  return async function close({ handOverMs = 0, drainMs = DRAIN_MS } = {}) {
    await waitForEmptyAcceptQueue(server);
    isDraining = true;
    latest.forEach(closeAfter);
    const forceClose = setTimeout(() => server.closeAllConnections(), drainMs);
    // The HTTP server's own `close` would drop the idle connections at once.
    // https://github.com/nodejs/node/issues/60617
    const closed = new Promise((resolve) => Listener.prototype.close.call(server, resolve)).then(() => true);

    do {
      // A request may have arrived and not yet been read.
      await afterPolling();
      if (isQuiet || handOverMs === 0) server.closeIdleConnections();
      isQuiet = true;
    } while (!(await Promise.race([closed, sleep(handOverMs || 50, false)])));
    clearTimeout(forceClose);
    server.close();
  };
}
