import { createLog, createServiceClient, listen } from '@cairn/runtime';
import { expect, onTestFinished, test } from 'vitest';

/** Stands in for a replica of content. It notes each call, and `behave` may do something else than answer. */
async function standIn(host = '127.0.0.1', port = 0) {
  const replica = { calls: [], isFrozen: false, behave: undefined };
  const server = await listen(
    (request, response) => {
      const isCall = request.url !== '/healthz';
      if (isCall) replica.calls.push(request.method);
      if (replica.isFrozen) return;
      if (isCall && replica.behave) replica.behave(response);
      else response.end('{}');
    },
    host,
    port,
  );
  const stop = () => server.close({ drainMs: 0 });
  onTestFinished(stop);
  return Object.assign(replica, { port: server.port, url: `http://${host}:${server.port}`, stop });
}

function clientOf(urls, resolve) {
  const services = createServiceClient('secret', () => ({ urls }), createLog('silent'), resolve);
  onTestFinished(services.close);
  const call = (method, url) =>
    services.send({ method, url }, {}).then(
      ({ status }) => status,
      ({ status }) => status,
    );
  return { read: () => call('GET', '/api/projects'), write: () => call('POST', '/api/admin/projects') };
}

async function twoReplicas() {
  const [first, second] = [await standIn(), await standIn()];
  return { first, second, ...clientOf([first.url, second.url]) };
}

test('calls are spread evenly over a list of replicas', async () => {
  const { first, second, read } = await twoReplicas();
  for (let count = 0; count < 6; count += 1) await read();
  expect([first.calls.length, second.calls.length]).toEqual([3, 3]);
});

test('a read whose replica dies halfway through its answer is answered by another', async () => {
  const { first, second, read } = await twoReplicas();
  first.behave = (response) => response.write('{"half', () => response.destroy());
  expect(await read()).toBe(200);
  expect([first.calls, second.calls]).toEqual([['GET'], ['GET']]);
});

test('a write that reached a replica is never sent to another', async () => {
  const { first, second, write } = await twoReplicas();
  first.behave = (response) => response.destroy();
  expect(await write()).toBe(503);
  expect([first.calls, second.calls]).toEqual([['POST'], []]);
});

test('a write passes over a replica that is dead and one that is frozen', async () => {
  const [dead, frozen, well] = [await standIn(), await standIn(), await standIn()];
  await dead.stop();
  frozen.isFrozen = true;
  expect(await clientOf([dead.url, frozen.url, frozen.url, well.url]).write()).toBe(200);
  expect([frozen.calls, well.calls]).toEqual([[], ['POST']]);
});

test('a frozen replica is left out until it answers again', async () => {
  const { first, read } = await twoReplicas();
  first.isFrozen = true;
  expect([await read(), await read(), await read(), await read()]).toEqual([200, 200, 200, 200]);
  expect(first.calls).toHaveLength(1);

  first.isFrozen = false;
  await expect.poll(() => read().then(() => first.calls.length)).toBeGreaterThan(1);
});

test('a slow answer from a living replica is waited for', async () => {
  const { first, second, read } = await twoReplicas();
  first.behave = (response) => setTimeout(() => response.end('{}'), 2000);
  expect(await read()).toBe(200);
  expect(second.calls).toEqual([]);
});

test('with every replica dead the answer is 503, and the first call after one returns reaches it', async () => {
  const { first, second, read, write } = await twoReplicas();
  await Promise.all([first.stop(), second.stop()]);
  expect([await read(), await write()]).toEqual([503, 503]);
  await standIn('127.0.0.1', second.port);
  expect(await write()).toBe(200);
});

// Only Linux answers on every loopback address.
test.runIf(process.platform === 'linux')('a name is followed as it gains and loses addresses', async () => {
  const old = await standIn();
  const added = await standIn('127.0.0.2', old.port);
  let addresses;
  let lookUps = 0;
  const { read } = clientOf([`http://content.invalid:${old.port}`], async () => {
    lookUps += 1;
    return addresses ?? Promise.reject(new Error('No such name'));
  });
  async function resolveTo(next) {
    addresses = next;
    const before = lookUps;
    await expect.poll(() => lookUps).toBeGreaterThan(before);
    old.calls = [];
    added.calls = [];
    await read().then(read);
    return [old.calls.length, added.calls.length];
  }

  expect(await read()).toBe(503);
  expect(await resolveTo(['127.0.0.1'])).toEqual([2, 0]);
  expect(await resolveTo(['127.0.0.1', '127.0.0.2'])).toEqual([1, 1]);
  expect(await resolveTo(['127.0.0.2'])).toEqual([0, 2]);
  expect(await resolveTo(undefined)).toEqual([0, 2]);
});
