import { signInWith } from '@cairn/tests/accounts';
import { allJobsDone } from '@cairn/tests/jobs';
import { useSiteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { newEmail } from '@cairn/tests/owners';
import {
  addRequest,
  getRequest,
  issueRequestToken,
  listRequests,
  merge,
  newVisitor,
  publishProblem,
  reply,
} from '@cairn/tests/requests';
import { expect, test } from 'vitest';

const site = useSiteWithMail({ TRUST_PROXY: '1' });

const follow = async (request) =>
  (await site.visitor.post('/api/requests/check', { token: await issueRequestToken(site, request) })).body;
const textsFor = async (request) => (await follow(request)).messages.map(({ text }) => text);
const join = ({ id }, email) =>
  newVisitor(site).post(`/api/known-problems/${id}/followers`, { name: 'Ada Lund', email });
const listProblems = async () => (await site.visitor.get('/api/known-problems')).body;

test('twenty reports of one tree are one piece of work and one reply', async () => {
  const first = await addRequest(site, { name: 'Hollis Hush', text: 'A tree fell on my hush-car.' });
  expect((await site.visitor.get('/requests')).text).not.toContain('Tree down');
  const { problem } = await publishProblem(site, first);
  const page = (await site.visitor.get('/requests')).text;
  expect([page.includes('Tree down on Larch Lane'), /hush/i.test(page)]).toEqual([true, false]);
  expect((await site.visitor.get('/api/search?q=tree down')).text).toContain(
    `/requests?problem=${problem.id}`,
  );

  const emails = Array.from({ length: 19 }, newEmail);
  const answers = await Promise.all([...emails, emails[0], first.email].map((email) => join(problem, email)));
  expect(new Set(answers.map(({ status, text }) => status + text))).toEqual(new Set(['204']));
  expect(await listRequests(site, 'state=open')).toMatchObject([{ id: first.id, mergedCount: 19 }]);

  const closed = await reply(site, first, { text: 'It is cleared.', status: 'closed' });
  expect(closed.messages.filter(({ type }) => type === 'reply')).toMatchObject([{ copies: { length: 20 } }]);
  await allJobsDone(site);
  const told = site.mail.received.filter(({ text }) => text.includes('It is cleared.'));
  expect(told.map(({ envelope }) => envelope.to.join()).sort()).toEqual([first.email, ...emails].sort());
  expect(await listProblems()).toEqual([]);
  expect((await site.visitor.get('/requests')).text).not.toContain('Tree down');
  expect((await join(problem, newEmail())).status).toBe(404);
});

test('those who are merged see only their own words and what was sent to them, and all hear of the end', async () => {
  const [main, other] = [
    await addRequest(site, { kind: 'resale', text: 'Main' }),
    await addRequest(site, { text: 'Other' }),
  ];
  await reply(site, main, { text: 'Before' });
  expect(await merge(site, main, other)).toMatchObject({
    dueOn: dayFromNow(3),
    needsAnswer: true,
    merged: [{ needsAnswer: true }],
  });
  await reply(site, main, { text: 'Both' });
  expect((await getRequest(site, main)).merged).toMatchObject([{ needsAnswer: false }]);
  await reply(site, other, { text: 'Only other' });
  await reply(site, main, { text: 'A quiet end', internal: true, status: 'closed' });

  expect(await textsFor(main)).toEqual(['Main', 'Before', 'Both', '']);
  expect(await textsFor(other)).toEqual(['Other', 'Both', 'Only other', '']);
  expect((await follow(other)).status).toBe('closed');
});

test('a message on a closed request leaves it closed and whole, and waits until that person is answered', async () => {
  const [main, other] = [await addRequest(site), await addRequest(site)];
  await merge(site, main, other);
  await reply(site, main, { status: 'closed' });
  const token = await issueRequestToken(site, other);
  const isWaiting = async () => (await listRequests(site, 'state=open')).some(({ id }) => id === main.id);
  expect(await isWaiting()).toBe(false);
  await site.visitor.post('/api/requests/replies', { token, text: 'Not at my end.' });
  expect(await reply(site, main, { text: 'Thanks.', onlyTo: main.id })).toMatchObject({
    status: 'closed',
    mergedCount: 1,
  });
  expect(await isWaiting()).toBe(true);

  await reply(site, main, { isAnswered: true });
  expect([await isWaiting(), await textsFor(other)]).toEqual([false, [other.text, '', 'Not at my end.']]);
});

test('a request that is taken back out is open again, with its own kind, readers and deadline', async () => {
  const gus = await signInWith(site, 'requests');
  await site.board.put('/api/admin/request-kinds/records', { handlerIds: [gus.account.id] });
  const [records, water] = [
    await addRequest(site, { kind: 'records' }),
    await addRequest(site, { kind: 'water' }),
  ];
  const isRead = async () => (await gus.get(`/api/admin/requests/${water.id}`)).status === 200;
  await merge(site, records, water);
  expect(await isRead()).toBe(true);
  await reply(site, records, { status: 'closed' });

  await site.board.post(`/api/admin/requests/${water.id}/separate`);
  expect(await isRead()).toBe(false);
  for (const { id, kind, dueOn } of [records, water])
    expect(await getRequest(site, { id })).toMatchObject({ id, kind, dueOn });
  expect(await getRequest(site, water)).toMatchObject({ status: 'open', closedAt: null, needsAnswer: true });
  expect((await follow(water)).messages.at(-1).status).toBe('open');
});

test('a deadline that the board extended comes back when those merged into it are taken out', async () => {
  const [main, water, road] = [
    await addRequest(site, { kind: 'other' }),
    await addRequest(site, { kind: 'water' }),
    await addRequest(site),
  ];
  const dueOn = dayFromNow(60);
  await site.board.put(`/api/admin/requests/${main.id}`, { dueOn });
  for (const other of [water, road]) await merge(site, main, other);
  const takeOut = async ({ id }) => (await site.board.post(`/api/admin/requests/${id}/separate`)).body.dueOn;

  expect([await takeOut(water), await takeOut(road)]).toEqual([road.dueOn, dueOn]);
});

test('only the one who was asked for details sees that the board is waiting for them', async () => {
  const [ann, bob] = [await addRequest(site), await addRequest(site)];
  await merge(site, ann, bob);
  await reply(site, ann, { text: 'Which gate?', status: 'waiting', onlyTo: bob.id });

  expect([(await follow(ann)).status, (await follow(bob)).status]).toEqual(['in-progress', 'waiting']);
});

test('one neighbor’s application cannot be merged into another’s', async () => {
  const kind = 'architectural-review';
  const [one, other] = [await addRequest(site, { kind }), await addRequest(site, { kind })];
  const { body } = await site.board.post(`/api/admin/requests/${one.id}/merge`, { duplicateId: other.id });

  expect(body.fields.duplicateId).toContain('needs a decision of its own');
  await merge(site, one, await addRequest(site, { kind, email: one.email, text: 'Sent twice.' }));
});

test('two people who merge a pair opposite ways leave one request, and a merge can be taken back', async () => {
  const [one, other] = [await addRequest(site), await addRequest(site)];
  const [first, second] = await Promise.all([merge(site, one, other), merge(site, other, one)]);
  expect([first.id, first.mergedCount]).toEqual([second.id, 1]);

  await site.board.post(`/api/admin/requests/${first.merged[0].id}/separate`);
  for (const request of [one, other])
    expect(await getRequest(site, request)).toMatchObject({ id: request.id, merged: [], needsAnswer: true });
});

test('deleting the first report loses neither the others nor the known problem', async () => {
  const first = await addRequest(site);
  const { problem } = await publishProblem(site, first);
  for (const email of ['a@example.net', 'b@example.net']) await join(problem, email);
  const { merged } = await getRequest(site, first);
  await site.board.delete(`/api/admin/requests/${first.id}`);

  expect(await getRequest(site, merged[1])).toMatchObject({
    id: merged[0].id,
    mergedCount: 1,
    problem: { id: problem.id },
  });
  await site.board.delete(`/api/admin/requests/${merged[0].id}/problem`);
  expect(await listProblems()).toEqual([]);
});
