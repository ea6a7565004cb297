import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from '@cairn/runtime';
import { expect, test } from 'vitest';

test('a stopping server finishes what it has, serves a connection that was idle, and accepts no new one', async () => {
  let held;
  const server = await listen(
    (request, response) => (request.url === '/slow' ? (held = response) : response.end('quick')),
    '127.0.0.1',
    0,
  );
  async function ask(agent, path) {
    const [answer] = await once(get({ host: '127.0.0.1', port: server.port, path, agent }), 'response');
    return `${await text(answer)}, ${answer.headers.connection}`;
  }
  const [idle, busy] = [new Agent({ keepAlive: true }), new Agent({ keepAlive: true })];
  expect(await ask(idle, '/')).toBe('quick, keep-alive');
  const slow = ask(busy, '/slow');
  await expect.poll(() => held).toBeDefined();

  const closing = server.close({ handOverMs: 60_000, drainMs: 60_000 });
  await expect.poll(() => ask(false, '/').catch(({ code }) => code)).toBe('ECONNREFUSED');
  expect(await ask(idle, '/')).toBe('quick, close');
  held.end('slow');
  expect(await slow).toBe('slow, close');
  await closing;
});

// When this fails, see whether Node now drains by itself and drain.ts can go.
test('Node’s own close still drops an idle connection, with no time to hand over', async () => {
  const server = createServer({ keepAliveTimeout: 60_000 }, (_, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const accepted = once(server, 'connection');
  const agent = new Agent({ keepAlive: true });
  const [answer] = await once(get({ host: '127.0.0.1', port: server.address().port, agent }), 'response');
  await text(answer);
  const [socket] = await accepted;

  expect(socket.destroyed).toBe(false);
  server.close();
  expect(socket.destroyed).toBe(true);
});
