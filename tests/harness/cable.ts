import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between the site and one of the run's own servers, so that a test can take that server away. */
export async function layCable(targetUrl) {
  const target = new URL(targetUrl);
  const sockets = new Set();
  const stranded = new WeakSet();
  let state = 'whole';

  const server = createServer({ allowHalfOpen: true }, (near) => {
    if (state === 'cut') return void near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const carries = () => state === 'whole' && !stranded.has(from);
      sockets.add(from.unref());
      from.on('data', (bytes) => carries() && to.write(bytes));
      from.on('end', () => carries() && to.end());
      from
        .on('error', () => undefined)
        .on('close', () => {
          sockets.delete(from);
          if (carries()) to.end();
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
    /** Open connections go silent for good and new ones work, as when a standby takes over. */
    strand: () => sockets.forEach((socket) => stranded.add(socket)),
    mend: () => become('whole'),
    /** The same address leads to another server on this machine, as after an upgrade. */
    moveTo(url) {
      target.port = new URL(url).port;
      become('whole');
    },
  };
}
