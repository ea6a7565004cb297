import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy in front of one of the test run's own servers, for simulating outages. */
export async function startTcpProxy(targetUrl) {
  const target = new URL(targetUrl);
  const sockets = new Set();
  const blackholed = new WeakSet();
  let state = 'open';

  const server = createServer({ allowHalfOpen: true }, (client) => {
    if (state === 'cut') return void client.destroy();
    const upstream = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      const isForwarding = () => state === 'open' && !blackholed.has(from);
      sockets.add(from.unref());
      from.on('data', (bytes) => isForwarding() && to.write(bytes));
      from.on('end', () => isForwarding() && to.end());
      from
        .on('error', () => undefined)
        .on('close', () => {
          sockets.delete(from);
          if (isForwarding()) to.end();
        });
    }
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function setState(next) {
    state = next;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: Object.assign(new URL(target), { hostname: '127.0.0.1', port: server.address().port }).href,
    /** Connections drop, as when a server stops. */
    cut: () => setState('cut'),
    /** Connections stay open and nothing answers. */
    freeze: () => void (state = 'frozen'),
    /** Open connections go silent for good and new ones work, as when a standby takes over. */
    blackhole: () => sockets.forEach((socket) => blackholed.add(socket)),
    restore: () => setState('open'),
    /** The same address leads to another server on this machine, as after an upgrade. */
    moveTo(url) {
      target.port = new URL(url).port;
      setState('open');
    },
  };
}
