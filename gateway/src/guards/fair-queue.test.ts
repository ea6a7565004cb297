import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFairQueue } from './fair-queue';

let queueFor, started;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  [queueFor, started] = [createFairQueue(), []];
});
afterEach(() => void vi.useRealTimers());

function ask(ip, { url = '/search?q=road', user = null } = {}) {
  const response = Object.assign(new EventEmitter(), { set: vi.fn() });
  const work = () => new Promise((finish) => started.push({ ip, finish }));
  const outcome = queueFor({ request: { ip, url, method: 'GET' }, response, user })(work);
  return { response, outcome: outcome.catch(({ status }) => status) };
}
const crawl = (ip, count) => Array.from({ length: count }, () => ask(ip));
const startedFor = (address) => started.filter(({ ip }) => ip === address).length;

test('a crawler gets six turns, and a resident elsewhere starts at once', () => {
  crawl('192.0.2.1', 500);
  ask('192.0.2.2');
  expect([startedFor('192.0.2.1'), startedFor('192.0.2.2')]).toEqual([6, 1]);
});

test('the alerts, the home page and the board never wait, even at the crawler’s address', () => {
  crawl('192.0.2.1', 500);
  for (const options of [{ url: '/api/alerts?limit=2' }, { url: '/' }, { user: {} }])
    ask('192.0.2.1', options);
  expect(started).toHaveLength(9);
});

test('with every turn taken, a resident waits for one round of the addresses', async () => {
  for (const ip of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) crawl(ip, 100);
  ask('192.0.2.4');
  expect(started).toHaveLength(8);

  for (const { finish } of started.slice(0, 4)) {
    finish();
    await settle();
  }
  expect([started.length, startedFor('192.0.2.4')]).toEqual([12, 1]);
});

test('work is never begun for someone who has hung up', async () => {
  const [first, ...others] = crawl('192.0.2.1', 7);
  others.at(-1).response.emit('close');
  started[0].finish('done');

  expect(await first.outcome).toBe('done');
  expect(started).toHaveLength(6);
});

test('a line is only so long, and nobody stays in it for ten seconds', async () => {
  const asked = crawl('192.0.2.1', 1007);
  expect(await asked.at(-1).outcome).toBe(429);

  vi.advanceTimersByTime(9999);
  expect(await asked[6].outcome).toBe(429);
  expect(asked[6].response.set).toHaveBeenCalledWith('Retry-After', '10');
});
