import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, retryNow } from '@cairn/tests/jobs';
import { addLot } from '@cairn/tests/lots';
import { addTexter, codeIn, getReport, postSigned, toNumber, useSiteWithPhones } from '@cairn/tests/phones';
import { readConfig } from '@cairn/runtime';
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
  const draft = { title: 'Don’t drive', content: '“Both” lanes — closed… 10°F', neighbourhoods: ['Ridge'] };
  const { body: preview } = await site.board.post('/api/admin/alerts/preview', draft);
  await post(draft);

  const words = `Marmot Pass: Don't drive\nFor Ridge: "Both" lanes - closed... 10F\n${site.url}/status\nReply STOP to end texts.`;
  expect(preview).toEqual({ push: 0, text: 1, call: 0, isTextOn: true, words, segments: 1, isCut: false });
  expect(site.twilio.texts).toMatchObject([{ To: toNumber(1), From: toNumber(0), Body: words }]);
  expect(Number(site.twilio.texts[0].ValidityPeriod)).toBeLessThanOrEqual(4 * 3600);
  const previewWith = async (fields) =>
    (await site.board.post('/api/admin/alerts/preview', { ...draft, ...fields })).body;
  expect((await previewWith({ title: '🔥' })).segments).toBe(2);
  expect((await previewWith({ content: 'Go now. '.repeat(30) })).isCut).toBe(true);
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
  await postSigned(first.StatusCallback, { CallStatus: 'completed', AnsweredBy: 'unknown' });
  expect((await getReport(site, alert)).call.counts.delivered).toBe(0);
  await postSigned(first.StatusCallback, { CallStatus: 'completed', AnsweredBy: 'human' });
  await postSigned(second.StatusCallback, { CallStatus: 'no-answer' });
  expect((await getReport(site, alert)).call).toMatchObject({
    counts: { delivered: 1, refused: 1 },
    mayRetry: 1,
  });

  expect(first.Twiml).toMatch(
    /<\/Say><Gather [^>]*><Say>To get no more of these calls, press 7\.<\/Say><\/Gather>/,
  );
  const press = ({ Twiml }, Digits) =>
    postSigned(/action="(.*?)"/.exec(Twiml)[1], { Digits, CallStatus: 'in-progress' });
  await press(first, '7');
  await press(second, '9');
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
  await postSigned(second.StatusCallback, { MessageStatus: 'undelivered', ErrorCode: '30005' });

  const { text } = await getReport(site, alert);
  expect(text).toMatchObject({
    counts: { delivered: 1, refused: 1, sent: 0 },
    refusals: [{ reason: expect.stringMatching(/could not find the phone.*30005/) }],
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
  const { text } = await getReport(site, await post());
  expect(text.counts).toMatchObject({ unknown: 2 });
  site.twilio.failWith = undefined;
  for (const [query, texted] of [
    ['', []],
    ['?state=unknown', [1, 2]],
  ]) {
    await site.board.post(`/api/admin/mailings/${text.id}/retry${query}`);
    await allJobsDone(site);
    expect(take(site.twilio.texts)).toEqual(texted);
  }

  site.twilio.failWith = 429;
  const [kept, ended] = [
    await addAlert(site, { title: 'Kept', notify: true }),
    await addAlert(site, { notify: true }),
  ];
  const failing = () => site.database('runtime.outbox').where({ finishedAt: null }).whereNotNull('lastError');
  await expect.poll(failing).toHaveLength(4);
  expect((await getReport(site, kept)).text.trouble).toMatch('429');
  expect((await site.board.get('/api/admin/mail')).body.heldAlerts).toContainEqual(
    expect.objectContaining({ title: 'Kept', channel: 'text', waiting: 2 }),
  );
  await clearAlert(site, ended);
  await reply(2, 'STOP');
  site.twilio.failWith = undefined;
  await retryNow(site);
  await allJobsDone(site);
  expect(site.twilio.texts).toMatchObject([{ To: toNumber(1), Body: expect.stringContaining('Kept') }]);
});

test('a number’s own START or YES brings back what its STOP ended, and nothing more', async () => {
  const [first, , withdrawn] = [await addTexter(site, 1), await ask(2), await addTexter(site, 3)];
  await confirm(2, codeIn(site.twilio.texts[0]));
  await change(withdrawn, { textAlerts: false });
  for (const last of [1, 1, 2, 3]) await reply(last, 'STOP');
  for (const [last, word] of [
    [1, 'Start'],
    [2, 'YES'],
    [3, 'UNSTOP'],
    [4, 'START'],
  ])
    await reply(last, word);
  expect(await textedBy()).toEqual([1, 2]);
  expect((await site.board.get(`/api/admin/subscribers/${first.id}`)).body.textAlerts).toBe(true);
});

test('the board can stop a number that was confirmed by code', async () => {
  const confirmedAt = new Date();
  await site
    .database('content.phones')
    .insert([1, 2, 3, 4, 5].map((last) => ({ number: toNumber(last), confirmedAt })));
  const residents = [];
  for (const last of [1, 2, 3, 5, 5]) residents.push(await addTexter(site, last, { textAlerts: false }));
  expect(residents.map(({ textAlerts }) => textAlerts)).toEqual(Array(5).fill(true));

  await change(residents[0], { phone: toNumber(9), textAlerts: false });
  await change(residents[1], { textAlerts: false });
  for (const { id } of residents.slice(2, 4)) await site.board.delete(`/api/admin/subscribers/${id}`);
  for (const wasOn of [true, false])
    expect((await site.board.post('/api/admin/text-settings/stop', { phone: toNumber(4) })).body).toEqual({
      wasOn,
    });
  expect(await textedBy()).toEqual([5]);
});

test('a waiting text follows a corrected neighborhood, and never comes after newer words', async () => {
  await addTexter(site, 1, { neighbourhoods: ['Ridge'] });
  await addTexter(site, 2, { neighbourhoods: ['Creek'] });
  onTestFinished(() => void (site.twilio.failWith = undefined));
  site.twilio.failWith = 429;
  const alert = await addAlert(site, { notify: true, neighbourhoods: ['Ridge'] });
  const move = (neighbourhoods) => site.board.put(`/api/admin/announcements/${alert.id}`, { neighbourhoods });
  await expect.poll(async () => (await getReport(site, alert)).text.trouble).toMatch('429');
  await move(['Creek']);
  await expect
    .poll(async () => (await retryNow(site), await getReport(site, alert)).text.counts.skipped)
    .toBe(1);
  site.twilio.failWith = undefined;
  await retryNow(site);
  await allJobsDone(site);
  expect(take(site.twilio.texts)).toEqual([2]);

  await updateAlert(site, alert, 'Leave now.', { notify: true });
  await move(['Creek', 'Ridge']);
  await allJobsDone(site);
  expect(site.twilio.texts.map(({ Body }) => Body)).toEqual(
    Array(2).fill(expect.stringContaining('Leave now.')),
  );
});

test('Twilio’s own formats are required only for Twilio itself', () => {
  const settings = { ...site.twilio.settings, TWILIO_ACCOUNT_SID: 'ACtest' };
  expect(readConfig(settings).twilio.accountSid).toBe('ACtest');
  expect(() => readConfig({ ...settings, TWILIO_API_URL: '' })).toThrow('TWILIO_ACCOUNT_SID must be');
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
