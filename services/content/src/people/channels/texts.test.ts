import { addAlert, clearAlert } from '@cairn/tests/alerts';
import { hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, retryNow } from '@cairn/tests/jobs';
import { addLot } from '@cairn/tests/lots';
import { addTexter, codeIn, getReport, postSigned, toNumber, useSiteWithPhones } from '@cairn/tests/phones';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { parseAlertNumber } from '../phones/numbers';

const site = useSiteWithPhones();
beforeAll(() =>
  site.board.put('/api/admin/settings', { name: 'Marmot Pass', neighbourhoods: ['Ridge', 'Creek'] }),
);

let visitors = 0;
const ask = (last, fields = {}, from = `10.0.0.${(visitors += 1)}`) =>
  site.visitor
    .post('/api/text-alerts', { phone: toNumber(last), ...fields }, { 'X-Forwarded-For': from })
    .finally(() => allJobsDone(site));
const confirm = (last, code) =>
  site.visitor.post('/api/text-alerts/confirm', { phone: toNumber(last), code });
const reply = (last, Body, token) =>
  postSigned(`${site.url}/api/twilio/messages`, { From: toNumber(last), Body }, token);
const change = ({ id }, fields) => site.board.put(`/api/admin/subscribers/${id}`, fields);
const post = (fields) => addAlert(site, { notify: true, ...fields }).finally(() => allJobsDone(site));
/** The last two digits of each number that has had one since the last look. */
const take = (list) =>
  list
    .splice(0)
    .map(({ To }) => Number(To.slice(-2)))
    .sort();
const textedBy = async (fields) => (take(site.twilio.texts), await post(fields), take(site.twilio.texts));

test('an alert is texted as its form showed, once to each number that agreed', async () => {
  await addTexter(site, 1, { phone: '(509) 555-0101 cell' });
  await addTexter(site, 1, { name: 'Shares It' });
  await addTexter(site, 2, { textAlerts: false });
  await addTexter(site, 3, { neighbourhoods: ['Creek'] });
  const draft = { title: 'Don’t drive', content: '“Both” lanes — closed…', neighbourhoods: ['Ridge'] };
  const { body: preview } = await site.board.post('/api/admin/alerts/preview', draft);
  await post(draft);

  const words = `Marmot Pass: Don't drive\nFor Ridge: "Both" lanes - closed...\n${site.url}/status\nReply STOP to end texts.`;
  expect(preview).toEqual({ push: 0, text: 1, call: 0, isTextOn: true, words, segments: 1 });
  expect(site.twilio.texts).toMatchObject([{ To: toNumber(1), From: toNumber(0), Body: words }]);
  expect(Number(site.twilio.texts[0].ValidityPeriod)).toBeLessThanOrEqual(4 * 3600);
  expect((await site.board.post('/api/admin/alerts/preview', { ...draft, title: '🔥' })).body.segments).toBe(
    2,
  );
});

test('consent stays with its number, and an alert for owners goes only to theirs', async () => {
  const [owner, moved, withdrawn] = [
    await addTexter(site, 1),
    await addTexter(site, 2),
    await addTexter(site, 3),
  ];
  await addTexter(site, 4);
  await addLot(site, { people: [owner.id] });
  expect((await change(moved, { phone: toNumber(9) })).body.textAlerts).toBe(false);
  expect((await change(withdrawn, { textAlerts: false })).body.textAlerts).toBe(false);
  await ask(5);
  await confirm(5, codeIn(site.twilio.texts[0]));

  expect(await textedBy()).toEqual([1, 4, 5]);
  expect(await textedBy({ visibility: 'owners' })).toEqual([1]);
  expect(await textedBy({ visibility: 'board' })).toEqual([]);
  expect((await change(moved, { phone: '555-0109', textAlerts: true })).body.fields).toHaveProperty('phone');
});

test('a visitor gets alerts only after the code, which five wrong tries or 15 minutes use up', async () => {
  const resident = await addTexter(site, 1, { textAlerts: false });
  for (const last of [1, 1, 2, 3]) await ask(last);
  await ask(4, { isLandline: true, neighbourhoods: ['Creek'] });
  const codes = [...site.twilio.texts, ...site.twilio.calls.splice(0)].map(codeIn);
  expect(codes).toHaveLength(4);
  expect(await textedBy()).toEqual([]);

  for (let tries = 0; tries < 5; tries += 1) await confirm(2, 'wrong');
  await site
    .database('content.text_codes')
    .where({ number: toNumber(3) })
    .update({ createdAt: hoursFromNow(-0.3) });
  const answers = await Promise.all(codes.map((code, index) => confirm(index + 1, code)));
  expect(answers.map(({ status }) => status)).toEqual([204, 400, 400, 204]);

  expect([await textedBy({ neighbourhoods: ['Ridge'] }), take(site.twilio.calls)]).toEqual([[1], []]);
  expect([await textedBy(), take(site.twilio.calls)]).toEqual([[1], [4]]);
  expect((await site.board.get(`/api/admin/subscribers/${resident.id}`)).body.textAlerts).toBe(true);
});

test('the public form is limited for each number, each network address and the whole site', async () => {
  const addCodes = (count, last) =>
    site
      .database('content.text_codes')
      .insert(Array(count).fill({ number: toNumber(last), createdAt: hoursFromNow(-1) }));
  await addCodes(3, 1);
  expect((await ask(1)).body.message).toMatch('three codes today');

  for (let count = 0; count < 20; count += 1) await ask(2, { website: 'spam' }, '10.9.9.9');
  expect((await ask(2, {}, '10.9.9.9')).body.message).toMatch('from this connection');

  await addCodes(195, 9);
  const answers = await Promise.all([3, 4, 5, 6].map((last) => ask(last)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 204, 429, 429]);
  expect(site.twilio.texts).toHaveLength(2);
});

test.each([
  '+44 7700 900123',
  '(876) 555-0123',
  '+1 268 555 0123',
  '1-900-555-0123',
  '509-976-0123',
  '800-555-0123',
  '911',
])('%s gets no alerts, whoever asks', (number) =>
  expect(() => parseAlertNumber(number, { isTrusted: true })).toThrow(),
);

test('STOP holds against the board and the public form, whether it came by webhook or as an error', async () => {
  const [first, second] = [await addTexter(site, 1), await addTexter(site, 2)];
  await addTexter(site, 3);
  expect((await reply(3, 'STOP', 'another token')).status).toBe(403);
  await reply(3, 'Will the plow stop here?');
  expect(await (await reply(1, ' Stop. ')).text()).toBe('<Response></Response>');
  site.twilio.refusals[toNumber(2)] = 21610;
  expect(await textedBy()).toEqual([3]);
  site.twilio.refusals = {};

  for (const [index, resident] of [first, second].entries()) {
    expect((await change(resident, { textAlerts: true })).body.message).toMatch('replied STOP');
    await site.board.delete(`/api/admin/subscribers/${resident.id}`);
    expect((await ask(index + 1)).status).toBe(204);
  }
  expect(site.twilio.texts).toEqual([]);

  await reply(1, 'START');
  expect(await textedBy()).toEqual([3]);
  await addTexter(site, 1);
  expect(await textedBy()).toEqual([1, 3]);
});

test('a landline is found by its error, is read the alert, and can leave by a key', async () => {
  await addTexter(site, 1);
  await addTexter(site, 2);
  site.twilio.refusals[toNumber(1)] = 21614;
  const alert = await post({ title: 'Fire <near> A&B', content: 'Go \u0007now </Say>' });
  const failure = { MessageStatus: 'undelivered', ErrorCode: '30006' };
  await Promise.all([1, 2].map(() => postSigned(site.twilio.texts[0].StatusCallback, failure)));
  await allJobsDone(site);

  const [first, second] = site.twilio.calls;
  expect(take(site.twilio.calls)).toEqual([1, 2]);
  expect(first.Twiml).toMatch(/<Say loop="2">This is Marmot Pass\. Fire &lt;near&gt; A&amp;B\. Go +now/);
  await postSigned(first.StatusCallback, { CallStatus: 'completed', AnsweredBy: 'human' });
  await postSigned(second.StatusCallback, { CallStatus: 'no-answer' });
  expect((await getReport(site, alert)).call).toMatchObject({
    counts: { delivered: 1, refused: 1 },
    mayRetry: 1,
  });

  await postSigned(/action="(.*?)"/.exec(first.Twiml)[1], { Digits: '9', CallStatus: 'in-progress' });
  expect([await textedBy(), take(site.twilio.calls)]).toEqual([[], [2]]);
});

test('receipts count in any order, and a text that failed can be tried again', async () => {
  await addTexter(site, 1);
  await addTexter(site, 2);
  const alert = await post();
  const [first, second] = site.twilio.texts.splice(0);
  for (const MessageStatus of ['delivered', 'sent'])
    await postSigned(first.StatusCallback, { MessageStatus });
  await postSigned(second.StatusCallback, { MessageStatus: 'delivered' }, 'another token');
  await postSigned(second.StatusCallback, { MessageStatus: 'undelivered', ErrorCode: '30003' });

  const { text } = await getReport(site, alert);
  expect(text).toMatchObject({
    counts: { delivered: 1, refused: 1, sent: 0 },
    refusals: [{ reason: 'The phone is off or has no signal (error 30003)' }],
  });
  await site.board.post(`/api/admin/mailings/${text.id}/retry`);
  await allJobsDone(site);
  expect(site.twilio.texts).toMatchObject([{ To: second.To }]);
});

test('a text is tried again only if Twilio did not take it, and never after a STOP or the all-clear', async () => {
  await addTexter(site, 1);
  await addTexter(site, 2);
  onTestFinished(() => void (site.twilio.failWith = undefined));
  site.twilio.failWith = 502;
  expect((await getReport(site, await post())).text.counts).toMatchObject({ unknown: 2 });

  site.twilio.failWith = 429;
  const [kept, ended] = [
    await addAlert(site, { title: 'Kept', notify: true }),
    await addAlert(site, { notify: true }),
  ];
  const failing = () => site.database('runtime.outbox').where({ finishedAt: null }).whereNotNull('lastError');
  await expect.poll(failing).toHaveLength(4);
  expect((await getReport(site, kept)).text.trouble).toMatch('429');
  await clearAlert(site, ended);
  await reply(2, 'STOP');
  site.twilio.failWith = undefined;
  await retryNow(site);
  await allJobsDone(site);
  expect(site.twilio.texts).toMatchObject([{ To: toNumber(1), Body: expect.stringContaining('Kept') }]);
});

test('while mail is paused, texts go on', async () => {
  await addTexter(site, 1, { email: 'texter@example.org' });
  site.mail.replies.recipient = '550 5.4.5 Daily user sending quota exceeded';
  await addAlert(site, { notify: true });
  await expect.poll(async () => (await site.board.get('/api/admin/mail')).body.pause).not.toBeNull();

  await addAlert(site, { notify: true });
  await expect.poll(() => site.twilio.texts).toHaveLength(2);
  expect(site.mail.received).toEqual([]);
  site.mail.replies = {};
  await retryNow(site);
  await allJobsDone(site);
});
