import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * An HTTP server on loopback. `accept` turns a request into `[status, body]`, and throws if it breaks the provider's
 * specification, which `violations` then lists. `failWith` is a status for every request.
 */
export async function openProvider(accept) {
  let hold;
  const server = createServer(async (request, response) => {
    let answer;
    try {
      const body = await buffer(request).catch(() => undefined);
      if (!body) return;
      answer = provider.failWith ? [provider.failWith] : accept(request, body);
    } catch (error) {
      provider.violations.push(error.message);
      answer = [400];
    }
    await hold;
    response.writeHead(answer[0], { 'Content-Type': 'application/json' }).end(JSON.stringify(answer[1]));
  });
  let port = 0;
  const provider = {
    violations: [],
    failWith: undefined,
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
    /** Until the answered function is called, it takes each request without saying so. */
    holdAnswers() {
      let release;
      hold = new Promise((resolve) => (release = resolve));
      return release;
    },
  };
  await provider.start();
  ({ port } = server.address());
  return Object.assign(provider, { url: `http://127.0.0.1:${port}` });
}
