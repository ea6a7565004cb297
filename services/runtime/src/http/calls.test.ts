import { once } from 'node:events';
import { administrator, ApiError } from '@cairn/contracts';
import {
  createLog,
  createService,
  createServiceApp,
  createServiceClient,
  listen,
  write,
} from '@cairn/runtime';
import { useSite } from '@cairn/tests/site';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

const site = useSite({ hasAccount: false });
// Their timers would be caught by the fake clock below.
beforeAll(() => site.stopWorkers());

const actor = { id: '1', email: 'ida@example.org', firstName: 'Ida', lastName: 'Fern' };
const board = { actor, ...administrator, requestId: 'r1' };
const READ = 'GET /api/projects/:id';
const SAVE = 'PUT /api/admin/projects/:id';
const read = { method: 'GET', url: '/api/projects/7' };
const save = (body = { title: 'Culvert' }, idempotencyKey) => ({
  method: 'PUT',
  url: '/api/admin/projects/7',
  body,
  idempotencyKey,
});

describe.each(['direct', 'over HTTP'])('a call that is %s', (way) => {
  /** A content service with only these handlers, and a client that reaches it this way and no other. */
  async function connect(handlers) {
    const lines = [];
    const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
    const runtime = { ...site, log };
    const service = createService('content', runtime, handlers);
    let location = { urls: [], local: service };
    if (way === 'over HTTP') {
      const server = await listen(createServiceApp(service, runtime), '127.0.0.1', 0);
      onTestFinished(() => server.close({ drainMs: 0 }));
      location = { urls: [`http://127.0.0.1:${server.port}`] };
    }
    const client = createServiceClient(site.config.secret, () => location, log);
    onTestFinished(client.close);
    return { send: client.send, lines };
  }

  test('brings its handler the checked input, and of its caller only what is signed', async () => {
    const handle = vi.fn(async () => ({ items: [{ id: 1 }], total: 9 }));
    const { send } = await connect({ 'GET /api/events': handle });
    const answer = await send(
      { method: 'GET', url: '/api/events?limit=1&other=x' },
      { ...board, extra: true },
    );

    expect(answer).toEqual({ status: 200, body: [{ id: 1 }], total: 9, isReplay: false });
    expect(handle.mock.lastCall[0]).toEqual({
      params: {},
      query: { limit: 1 },
      caller: { ...board, onWithdrawal: expect.any(Function) },
    });
  });

  test.each([
    [401, 'from a visitor', save(), {}],
    [403, 'from someone without the permission', save(), { ...board, permissions: [] }],
    [400, 'with a bad body', save({ title: 7 }), board],
    [400, 'with a bad key', save(undefined, ''), board],
    [413, 'with too large a body', save({ title: 'x'.repeat(9e6) }), board],
    [431, 'with too long an address', { ...save(), url: `${save().url}?${'x'.repeat(16_000)}` }, board],
  ])('is refused with %i when it comes %s', async (status, _, request, caller) => {
    const handle = vi.fn();
    const { send } = await connect({ [SAVE]: handle });
    expect(await send(request, caller)).toMatchObject({ status, body: { message: expect.any(String) } });
    expect(handle).not.toHaveBeenCalled();
  });

  test('shares no object, and carries only what JSON can', async () => {
    const kept = { tags: ['road'], at: new Date(0), unset: undefined };
    const { send } = await connect({
      [SAVE]: async ({ caller }) => {
        caller.actor.firstName = 'Changed';
        caller.permissions.length = 0;
        return kept;
      },
    });
    const { body } = await send(save(), board);

    expect(body).toStrictEqual({ tags: ['road'], at: '1970-01-01T00:00:00.000Z' });
    expect(body.tags).not.toBe(kept.tags);
    expect(actor.firstName).toBe('Ida');
    expect(board.permissions).not.toEqual([]);
  });

  test('passes on a refusal with its fields, and hides and logs any other failure', async () => {
    const { send, lines } = await connect({
      [SAVE]: () => Promise.reject(new ApiError(409, 'Taken', { title: 'Taken' })),
      [READ]: () => Promise.reject(new Error('A secret detail')),
    });
    const [refusal, failure] = [await send(save(), board), await send(read, board)];

    expect([refusal.status, failure.status]).toEqual([409, 503]);
    expect(refusal.body).toStrictEqual({ message: 'Taken', fields: { title: 'Taken' } });
    expect(failure.body).toStrictEqual({ message: expect.stringContaining('having trouble') });
    await expect
      .poll(() => lines)
      .toMatchObject([
        { part: 'content', requestId: 'r1', level: 'error', err: expect.stringContaining('A secret detail') },
        { part: 'content', requestId: 'r1', level: 'warn', path: read.url, status: 503 },
      ]);
  });

  test('saves once for one key, and refuses other words under it', async () => {
    let saves = 0;
    const { send } = await connect({
      [SAVE]: ({ caller }) => write(site.database, caller, async () => ({ id: String(++saves) })),
    });
    const key = crypto.randomUUID();

    expect(await send(save(undefined, key), board)).toMatchObject({ body: { id: '1' }, isReplay: false });
    expect(await send(save(undefined, key), board)).toMatchObject({ body: { id: '1' }, isReplay: true });
    expect((await send(save({ title: 'Other' }, key), board)).body.saved).toEqual({ id: '1' });
    expect(saves).toBe(1);
  });

  test('tells its caller of a withdrawal only once the work is over, even if it then failed', async () => {
    const steps = [];
    const { send } = await connect({
      [SAVE]: async ({ caller }) => {
        await write(site.database, caller, (writer) => writer.announceWithdrawal());
        steps.push('committed');
        throw new Error('Later trouble');
      },
    });
    await send(save(), { ...board, onWithdrawal: () => steps.push('told') });
    expect(steps).toEqual(['committed', 'told']);
  });

  test('gets the whole of a long list, or a refusal before any is read if it asks for that', async () => {
    let reads = 0;
    async function* listBatches() {
      reads += 1;
      yield* [[1, 2], [3]];
    }
    const { send } = await connect({
      'GET /api/events': async () => ({ items: [], total: 3, batches: listBatches() }),
    });
    const list = { method: 'GET', url: '/api/events' };
    expect(await send({ ...list, unlessLong: true }, {})).toMatchObject({ status: 413 });
    expect(await send(list, {})).toMatchObject({ body: [1, 2, 3], total: 3 });
    expect(reads).toBe(1);
  });

  test('gives up with a 503 at its deadline', async () => {
    const handler = new EventTarget();
    const { send } = await connect({
      [READ]: () => new Promise(() => handler.dispatchEvent(new Event('called'))),
    });
    const called = once(handler, 'called');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const failure = send(read, {}).catch((error) => error);
    await called;
    vi.advanceTimersByTime(8000);
    vi.useRealTimers();
    expect(await failure).toMatchObject({ status: 503 });
  });
});
