import type { Server, ServerResponse } from 'node:http';
import { Server as Listener, type Socket } from 'node:net';
import { setImmediate as afterPolling, setTimeout as sleep } from 'node:timers/promises';

const DRAIN_MS = 5000;
const MOST_TURNS = 1000;

/** Closing a port resets the connections that wait to be accepted, so it is done when none does. */
async function untilNoneWaits(server: Server) {
  let hasAccepted = true;
  server.on('connection', () => (hasAccepted = true));
  await afterPolling();
  for (let turn = 0; hasAccepted && turn < MOST_TURNS; turn += 1) {
    hasAccepted = false;
    await afterPolling();
  }
}

/**
 * Answers how to stop a server so that requests under way can finish, for up to `drainMs`.
 * A caller may be about to use an idle connection, so those stay until nothing has happened for `handOverMs`.
 * Meanwhile each request is served, and its answer ends its connection.
 */
export function prepareToDrain(server: Server) {
  const latest = new Map<Socket, ServerResponse>();
  let isDraining = false;
  let isQuiet = false;

  function endWith(response: ServerResponse) {
    if (!response.headersSent) response.setHeader('Connection', 'close');
    response.on('finish', () => (isQuiet = false));
    isQuiet = false;
  }
  server.on('connection', (socket) => socket.on('close', () => latest.delete(socket)));
  server.prependListener('request', ({ socket }, response) => {
    if (isDraining) endWith(response);
    else latest.set(socket, response);
  });

  return async function close({ handOverMs = 0, drainMs = DRAIN_MS } = {}) {
    await untilNoneWaits(server);
    isDraining = true;
    latest.forEach(endWith);
    const impatience = setTimeout(() => server.closeAllConnections(), drainMs);
    // The HTTP server's own `close` would drop the idle connections at once.
    // https://github.com/nodejs/node/issues/60617
    const closed = new Promise((resolve) => Listener.prototype.close.call(server, resolve)).then(() => true);

    do {
      // A request may have arrived and not yet been read.
      await afterPolling();
      if (isQuiet || handOverMs === 0) server.closeIdleConnections();
      isQuiet = true;
    } while (!(await Promise.race([closed, sleep(handOverMs || 50, false)])));
    clearTimeout(impatience);
    server.close();
  };
}
