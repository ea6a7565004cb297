import type { Server } from 'node:http';
import { Server as Listener } from 'node:net';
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
 * Idle connections stay for `handOverMs`, since a caller may be about to use one. It is served, and told to leave.
 */
export function prepareToDrain(server: Server) {
  return async function close({ handOverMs = 0, drainMs = DRAIN_MS } = {}) {
    await untilNoneWaits(server);
    server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'));
    // The HTTP server's own `close` would drop the idle connections at once.
    const closed = new Promise((resolve) => Listener.prototype.close.call(server, resolve));
    await Promise.race([closed, sleep(handOverMs)]);

    server.close();
    const idle = setInterval(() => server.closeIdleConnections(), 50);
    const impatience = setTimeout(() => server.closeAllConnections(), drainMs);
    await closed;
    clearInterval(idle);
    clearTimeout(impatience);
  };
}
