import { routes } from '@cairn/contracts';
import { createClient } from '@cairn/tests/client';
import { getOwner } from '@cairn/tests/owners';
import { requestFor } from '@cairn/tests/route-calls';
import { nora, startTwin, useSite, useTwin } from '@cairn/tests/site';
import { addUser, ida } from '@cairn/tests/accounts';
import { letter } from '@cairn/tests/board';
import { beforeAll, expect, test } from 'vitest';

// Each request comes from an address of its own, so that no rate limit answers in a route's place.
const settings = { TRUST_PROXY: '1' };
const site = useSite({ settings });
const twin = useTwin(site, settings);
// Jobs would change rows while they are being counted.
beforeAll(() => Promise.all([site.stopWorkers(), twin.stopWorkers()]));

let visits = 0;
async function send({ url }, [method, path, request], key) {
  const { cookie } = path.startsWith('/api/my-lot') ? await getOwner(site) : site.board;
  visits += 1;
  const from = `10.0.${visits >> 8}.${visits & 255}`;
  const headers = { ...request?.headers, 'Idempotency-Key': key, 'X-Forwarded-For': from };
  return createClient(url, { Cookie: cookie }).send(method, path, { ...request, headers });
}

const outcome = ({ status, body }) => ({ status, body });
const rowsIn = async (table) => (await site.database(table).count().first()).count;
const countWrites = async () => (await rowsIn('runtime.history')) + (await rowsIn('runtime.outbox'));

/** These only answer a question, or hand out an address that holds nothing yet. */
const SAVE_NOTHING =
  /\/(upload-url|audience|preview|dates|check|find|complete|profile-images|attachments)$|^PUT \/api\/uploads|^(PUT|DELETE) .*s3\//;

/** These create and send nothing, and a repeat finds nothing left to change. */
const CHANGE_ONCE = /bring-back$|^POST \/api\/twilio|^(PUT|DELETE) \/api\/admin\/minutes-import/;

/** Their answers hold codes, which must not be kept. A repeat makes new ones, and sends nothing. */
const NEVER_REPLAYED = /(sign-in-letters|printed-ballots)$/;

/** A ballot must leave no stored answer, so these bypass `write`. The roll takes one for each lot. */
const CAST_ONCE = /\/(ballots|paper-ballots|envelopes)$/;

const saving = Object.entries(routes)
  .filter(
    ([key, { access, service }]) => !key.startsWith('GET') && access !== 'internal' && service !== 'gateway',
  )
  .map(([key]) => key)
  .filter((key) => !CAST_ONCE.test(key))
  .filter((key) => !SAVE_NOTHING.test(key) && !CHANGE_ONCE.test(key) && !NEVER_REPLAYED.test(key));

test.each(saving)('%s happens once: on two gateways at once, later, and after a crash', async (route) => {
  const [request, key] = [await requestFor(site, route), crypto.randomUUID()];

  const answers = await Promise.all([site, twin].map((gateway) => send(gateway, request, key)));
  const [first] = answers.map(outcome);
  expect(first.status < 300 || first).toBe(true);
  expect(answers.map(outcome)).toEqual([first, first]);
  expect(answers.filter(({ headers }) => headers.has('Idempotent-Replayed'))).toHaveLength(1);

  const written = await countWrites();
  expect(outcome(await send(twin, request, key))).toEqual(first);

  const [method, path, rest] = request;
  const other = await send(site, [method, `${path}${path.includes('?') ? '&' : '?'}other`, rest], key);
  expect(other).toMatchObject({ status: 409, body: { saved: first.body?.id ? { id: first.body.id } : {} } });

  // As if the service had died between its commit and its answer.
  await site.database('runtime.idempotency_keys').update({ answer: null });
  expect(outcome(await send(twin, request, key))).toEqual(first);
  expect(await countWrites()).toBe(written);
});

const news = (title) => [
  'POST',
  '/api/admin/announcements',
  { json: { title, content: 'One lane is closed.' } },
];
const titled = async (title) =>
  (await site.board.get('/api/admin/announcements')).body.filter((each) => each.title === title);

test('the same key with other words names what was saved, also on a site that started later', async () => {
  const { body: saved } = await send(site, news('Road work'), 'road');
  const restarted = await startTwin(site, settings);
  await restarted.stopWorkers();

  expect(outcome(await send(restarted, news('Road work'), 'road'))).toEqual({ status: 201, body: saved });
  expect(outcome(await send(restarted, news('Road works'), 'road'))).toEqual({
    status: 409,
    body: {
      message: 'An earlier try was already saved, as “Road work”. This one was not.',
      saved: { id: saved.id, title: 'Road work', updatedAt: saved.updatedAt },
    },
  });
  expect(await titled('Road works')).toEqual([]);
});

test('of two different posts with one key at the same moment, one is saved', async () => {
  const answers = await Promise.all([send(site, news('Gate'), 'gate'), send(twin, news('Gates'), 'gate')]);

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect([...(await titled('Gate')), ...(await titled('Gates'))]).toHaveLength(1);
});

test('a file with other bytes is other words', async () => {
  const list = (email) => ['POST', '/api/admin/subscribers/import', { body: `Email\n${email}\n` }];

  expect((await send(site, list('one@example.org'), 'list')).body).toMatchObject({ added: 1 });
  expect((await send(site, list('two@example.org'), 'list')).status).toBe(409);
});

test('a refusal does not use up its key', async () => {
  const update = (id) => ['POST', `/api/admin/alerts/${id}/updates`, { json: { text: 'Open again.' } }];

  expect((await send(site, update('gone'), 'refused')).status).toBe(404);
  expect((await send(site, news('Second try'), 'refused')).status).toBe(201);
});

test('a key is its sender’s own, and what is kept of it cannot be read', async () => {
  await addUser(site, ida);
  const colleague = createClient(site.url);
  await colleague.post('/api/login', ida);
  const [, path, { json }] = news('Wexcombe’s lien');
  for (const client of [site.board, colleague])
    await client.post(path, json, { 'Idempotency-Key': 'shared' });
  expect(await titled(json.title)).toHaveLength(2);

  const kept = await site.database('runtime.idempotency_keys');
  expect(kept.flatMap(Object.values).join()).not.toMatch(new RegExp(`Wexcombe|shared|${nora.email}`));
});

test('a visitor who guesses a key learns nobody’s words', async () => {
  const write = (subject) =>
    site.visitor.post('/api/contact-board-member', { ...letter(), subject }, { 'Idempotency-Key': '1' });
  const {
    body: { id },
  } = await write('My neighbor’s dog');

  expect((await write('Guess')).body).toEqual({
    message: 'An earlier try was already saved. This one was not.',
    saved: { id },
  });
});

test('a key is forgotten after 30 days', async () => {
  await send(site, news('Monthly'), 'monthly');
  await site
    .database('runtime.idempotency_keys')
    .update({ createdAt: new Date(Date.now() - 31 * 86_400_000) });
  await send(site, news('Any other save'), 'other');
  await send(site, news('Monthly'), 'monthly');

  expect(await titled('Monthly')).toHaveLength(2);
});

test.each(['', 'k'.repeat(256), 'clé'])('the key “%s” is refused, with the rule', async (key) => {
  expect(outcome(await send(site, news('Bad key'), key))).toEqual({
    status: 400,
    body: { message: 'The Idempotency-Key must be 1 to 255 printable ASCII characters' },
  });
});
