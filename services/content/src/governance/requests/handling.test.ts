import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { signInWith } from '@cairn/tests/accounts';
import { sendMessage } from '@cairn/tests/board';
import { hoursFromNow, realPdf } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import {
  addRequest,
  enterRequest,
  getRequest,
  issueRequestToken,
  listRequests,
  merge,
  reply,
  requestLinkIn,
  sendAttachment,
} from '@cairn/tests/requests';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const change = (client, { id }, fields) => client.put(`/api/admin/requests/${id}`, fields);
const listIds = async (site, query) => (await listRequests(site, query)).map(({ id }) => id);

test('one list has contact messages too, with the nearest deadline first and the closed last', async () => {
  const site = await ownSite();
  const [closed, deck, water, late] = [
    await addRequest(site, { kind: 'water' }),
    await addRequest(site, { kind: 'architectural-review' }),
    await addRequest(site, { kind: 'water' }),
    await enterRequest(site, { email: null, name: 'Maud Peña' }),
  ];
  const { body: message } = await sendMessage(site);
  await reply(site, closed, { status: 'closed', internal: true });
  await change(site.board, late, { dueOn: dayFromNow(-1) });

  expect(await listIds(site)).toEqual([late, water, message, deck, closed].map(({ id }) => id));
  expect((await listRequests(site))[2]).toMatchObject({ kind: 'other', subject: 'Culvert on Larch Lane' });
  expect(await listRequests(site, 'state=late')).toMatchObject([{ id: late.id, isLate: true }]);
  expect(await listIds(site, 'state=closed')).toEqual([closed.id]);
  expect(await listIds(site, 'state=open&kind=water')).toEqual([water.id]);
  expect(await listIds(site, 'search=pena pothole')).toEqual([late.id]);
});

test('a reply that was written before the latest news is refused, and a second Close sends nothing', async () => {
  const { site, mail } = await siteWithMail();
  const request = await addRequest(site);
  await site.visitor.post('/api/requests/replies', {
    token: await issueRequestToken(site, request),
    text: 'It is worse.',
  });
  const post = (fields) => site.board.post(`/api/admin/requests/${request.id}/replies`, fields);

  expect((await post({ status: 'closed', updatedAt: request.updatedAt })).status).toBe(409);
  expect((await post({})).body.fields).toEqual({ text: 'Write a message, or change the status' });
  expect((await post({ status: 'approved' })).body.fields.status).toContain('not approved or denied');
  await Promise.all([post({ status: 'closed' }), post({ status: 'closed' })]);
  await allJobsDone(site);
  expect(mail.received.filter(({ subject }) => subject.endsWith('(closed)'))).toHaveLength(1);
});

test('a contractor gets, sees and answers only their own kind, and never the board’s notes', async () => {
  const { site, mail } = await siteWithMail();
  const gus = await signInWith(site, 'requests');
  const kind = (assigneeId) => site.board.put('/api/admin/request-kinds/road-and-snow', { assigneeId });
  const findMail = (words) =>
    allJobsDone(site).then(() => mail.received.find(({ text }) => text.includes(words)));
  await kind(gus.account.id);
  const [road, water] = [await addRequest(site), await addRequest(site, { kind: 'water' })];
  expect((await findMail(`/admin/requests/${road.id}`)).envelope.to).toEqual([gus.account.email]);
  const { body: file } = await sendAttachment(site.board, 'quote.pdf', await realPdf());
  await reply(site, road, { text: 'He overcharges.', internal: true, files: [file.key] });
  await reply(site, road, { text: 'Use cold patch.', internal: true, forHandlers: true });

  expect(await listIds({ board: gus })).toEqual([road.id]);
  const seen = await reply({ board: gus }, road, { text: 'Tuesday.', internal: true });
  expect(seen.messages.filter(({ type }) => type.endsWith('note')).map(({ text }) => text)).toEqual([
    'Use cold patch.',
    'Tuesday.',
  ]);
  const statuses = await Promise.all([
    gus.get(`/api/attachments/${file.key}`),
    gus.get(`/api/admin/requests/${water.id}`),
    gus.post(`/api/admin/requests/${water.id}/replies`, { text: 'Hello' }),
    gus.post(`/api/admin/requests/${road.id}/merge`, { duplicateId: water.id }),
    gus.post(`/api/admin/messages/${water.id}/retry`),
    change(gus, road, { dueOn: dayFromNow(90) }),
    change(gus, road, { email: 'gus@example.org' }),
    change(site.board, water, { assigneeId: gus.account.id }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 403, 403, 400]);

  await kind(null);
  await site.visitor.post('/api/requests/replies', {
    token: await issueRequestToken(site, road),
    text: 'Private.',
  });
  expect(await listIds({ board: gus })).toEqual([]);
  expect((await findMail('Private.')).envelope.to).not.toContain(gus.account.email);
});

test('the requests of someone who loses a kind go to its new handler, and the thread says so', async () => {
  const { site } = await siteWithMail();
  const [gus, ada] = [await signInWith(site, 'requests'), await signInWith(site, 'requests')];
  const { body: kind } = await site.board.post('/api/admin/request-kinds', {
    name: 'Gates',
    assigneeId: gus.account.id,
  });
  const [open, done] = [await addRequest(site, { kind: kind.id }), await addRequest(site, { kind: kind.id })];
  await reply(site, done, { status: 'closed' });
  await site.board.put(`/api/admin/request-kinds/${kind.id}`, { assigneeId: ada.account.id });

  const after = await getRequest(site, open);
  expect([after.assigneeId, (await getRequest(site, done)).assigneeId]).toEqual([
    ada.account.id,
    ada.account.id,
  ]);
  expect(after.messages.at(-1).text).toContain('no longer handles this kind');
});

test('whoever is given a request is told, and reminded once before the deadline and once after', async () => {
  const { site, mail } = await siteWithMail();
  const { account } = await signInWith(site, 'board');
  const [request, done] = [await addRequest(site, { kind: 'resale' }), await addRequest(site)];
  await change(site.board, request, { assigneeId: account.id });
  await reply(site, done, { status: 'closed' });
  async function checkWith(values) {
    await site.database('content.requests').update({ createdAt: hoursFromNow(-48), ...values });
    await runJob(site, 'requests.check');
    await runJob(site, 'requests.check');
    await allJobsDone(site);
    return mail.received.filter(({ subject }) => /^(For you|Reminder)/.test(subject));
  }

  expect(await checkWith({})).toMatchObject([{ subject: `For you: Request ${request.number}: Resale` }]);
  expect(await checkWith({ dueOn: dayFromNow(1), createdAt: hoursFromNow(-1) })).toHaveLength(1);
  expect((await checkWith({}))[1].text).toMatch(/It is due on/);
  const told = await checkWith({ dueOn: dayFromNow(-1), remindedOn: dayFromNow(-2) });
  expect(told.map(({ envelope }) => envelope.to[0])).toEqual(Array(3).fill(account.email));
  expect(told[2].text).toMatch(/It is late/);
});

test('a mistyped address shows as refused, and correcting it ends the links that went there', async () => {
  const { site, mail } = await siteWithMail();
  const request = await addRequest(site, { email: 'stranger@example.net' });
  const link = requestLinkIn(await mail.arrivalAt('stranger@example.net'));
  mail.refusals['stranger@example.net'] = 550;
  await reply(site, request, { text: 'Your balance is $40.' });
  await allJobsDone(site);
  expect(await listIds(site, 'state=undelivered')).toEqual([request.id]);

  await change(site.board, request, { email: 'tomas@example.net' });
  expect((await site.visitor.get(link)).status).toBe(404);
  const [{ id }] = (await getRequest(site, request)).messages.find(({ type }) => type === 'reply').copies;
  await site.board.post(`/api/admin/messages/${id}/retry`);
  await allJobsDone(site);
  expect(
    (await site.visitor.get(requestLinkIn(await mail.arrivalAt('tomas@example.net', 2)))).text,
  ).toContain('Your balance is $40.');
  expect(await listIds(site, 'state=undelivered')).toEqual([]);
});

test('a link that the mail server refuses shows as undelivered until the address is corrected', async () => {
  const { site, mail } = await siteWithMail();
  mail.refusals['tmoas@example.net'] = 550;
  const request = await addRequest(site, { email: 'tmoas@example.net' });
  const listUndelivered = () => allJobsDone(site).then(() => listIds(site, 'state=undelivered'));

  expect(await listUndelivered()).toEqual([request.id]);
  await change(site.board, request, { email: 'tomas@example.net' });
  expect(await listUndelivered()).toEqual([]);
});

test('a kind that is in use cannot be deleted, nor the contact form’s', async () => {
  const site = await ownSite();
  await addRequest(site);
  const remove = async (id) => (await site.board.delete(`/api/admin/request-kinds/${id}`)).status;

  expect([await remove('road-and-snow'), await remove('other'), await remove('water')]).toEqual([
    409, 409, 204,
  ]);
});

test('closed requests are erased after the board’s time, with their files and saved mail, but not decisions', async () => {
  const site = await ownSite();
  const { body: file } = await sendAttachment(site.visitor, 'map.pdf', await realPdf());
  const [old, duplicate, recent, open, decided] = [
    await addRequest(site, { files: [file.key] }),
    await addRequest(site),
    await addRequest(site),
    await addRequest(site),
    await addRequest(site, { kind: 'architectural-review' }),
  ];
  await merge(site, old, duplicate);
  for (const request of [old, recent]) await reply(site, request, { status: 'closed' });
  await reply(site, decided, { status: 'approved' });
  await allJobsDone(site);
  for (const table of ['requests', 'messages'])
    await site.database(`content.${table}`).update({ createdAt: '2001-01-01' });
  await site
    .database('content.requests')
    .whereNotNull('closedAt')
    .whereNot({ id: recent.id })
    .update({ closedAt: hoursFromNow(-24 * 400) });
  async function keptAfter(monthsToKeepRequests) {
    await site.board.put('/api/admin/settings', { monthsToKeepRequests });
    await runJob(site, 'requests.check');
    await allJobsDone(site);
    return site.database('content.requests').orderBy('number').pluck('id');
  }
  const hasSavedMail = () => existsSync(join(site.config.dataDir, 'mail', `${old.id}.eml`));

  expect([(await keptAfter(null)).length, (await keptAfter(14)).length, hasSavedMail()]).toEqual([
    5,
    5,
    true,
  ]);
  expect(await keptAfter(12)).toEqual([recent.id, open.id, decided.id]);
  expect([await site.database('documents.files'), hasSavedMail()]).toEqual([[], false]);
});
