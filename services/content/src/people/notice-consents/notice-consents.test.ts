import { addAnnouncement } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { dayFromNow, useNoticeSite } from '@cairn/tests/meeting-notices';
import { addResidentWithoutEmail, addSubscriber, consentPath, recordConsent } from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';

const { site, mail } = await useNoticeSite();

const readWay = async (person) => (await site.board.get(consentPath(person))).body;
const edit = ({ id }, changes) => site.board.put(`/api/admin/subscribers/${id}`, changes);

test('a subscription is no consent, and a consent is kept with its date, source and address', async () => {
  const ada = await addSubscriber(site);
  expect(await readWay(ada)).toMatchObject({ way: 'paper', reasonCode: 'no-consent', consents: [] });

  const given = await recordConsent(site, ada, { givenOn: '2024-03-01' });
  expect(given).toMatchObject({
    way: 'email',
    consent: {
      email: ada.email,
      givenOn: '2024-03-01',
      source: 'Signed form',
      recordedBy: expect.any(String),
    },
  });
  expect(await recordConsent(site, ada, { givenOn: '2024-03-01' })).toEqual(given);

  await site.board.delete(consentPath(ada));
  expect(await readWay(ada)).toMatchObject({ way: 'paper', reasonCode: 'withdrawn', consent: null });
  const stale = await site.board.put(consentPath(ada), { source: 'Old form', givenOn: '2024-03-01' });
  expect(stale.body.fields.givenOn).toMatch(/consent ended on/);
  expect((await recordConsent(site, ada)).consents).toMatchObject([
    { givenOn: dayFromNow(0), ending: null },
    { givenOn: '2024-03-01', ending: 'withdrawn' },
  ]);
});

test('a consent needs an address, the one that the form names, and a day that has come', async () => {
  const put = async (person, fields) =>
    (await site.board.put(consentPath(person), { source: 'Signed form', ...fields })).status;
  const ada = await addSubscriber(site);
  expect(await put(await addResidentWithoutEmail(site))).toBe(409);
  expect(await put(ada, { email: 'earlier@example.org' })).toBe(409);
  expect(await put(ada, { givenOn: dayFromNow(1) })).toBe(400);
  expect(await put(ada, { source: ' ' })).toBe(400);
});

test.each([
  ['other-address', { email: 'new@example.org' }],
  ['no-email', { email: null }],
  ['paper-only', { status: 'paper-only' }],
  ['unsubscribed', { status: 'unsubscribed' }],
])('%s means paper, in spite of a consent', async (reasonCode, changes) => {
  const ada = await addSubscriber(site, { name: 'Ada', address: '1 Alder Way' });
  await recordConsent(site, ada);
  await edit(ada, changes);
  expect(await readWay(ada)).toMatchObject({ way: 'paper', reasonCode });
});

test('people who share an email each consent, and subscribing again revives neither consent', async () => {
  const ada = await addSubscriber(site);
  const bo = await addSubscriber(site, { name: 'Bo', email: ada.email, sharesEmail: true });
  expect((await recordConsent(site, bo)).way).toBe('email');
  expect((await readWay(ada)).way).toBe('paper');
  await recordConsent(site, ada);

  await edit(ada, { status: 'unsubscribed' });
  await site.database('content.subscribers').where({ id: ada.id }).update({ status: 'subscribed' });
  for (const person of [ada, bo])
    expect(await readWay(person)).toMatchObject({ way: 'paper', reasonCode: 'unsubscribed' });
});

test('merging duplicates keeps a consent, unless it has been withdrawn since under the other name', async () => {
  const merge = ({ id }, duplicate) =>
    site.board.post(`/api/admin/subscribers/${id}/merge`, { duplicateId: duplicate.id });
  const [ada, twin] = [await addResidentWithoutEmail(site), await addSubscriber(site)];
  await recordConsent(site, twin);
  await merge(ada, twin);
  expect((await readWay(ada)).way).toBe('email');

  const third = await addSubscriber(site, { name: 'Ada', email: twin.email, sharesEmail: true });
  await recordConsent(site, third);
  await site.board.delete(consentPath(third));
  await merge(ada, third);
  expect((await readWay(ada)).reasonCode).toBe('withdrawn');
});

test('two failures in a row end notice by email until the owner consents again', async () => {
  const ada = await addSubscriber(site);
  await recordConsent(site, ada);
  mail.wording = '5.2.2 Mailbox full';
  async function send(code) {
    mail.refusals[ada.email] = code;
    await addAnnouncement(site, { notify: true });
    await allJobsDone(site);
    return (await readWay(ada)).reasonCode;
  }
  const reasons = [];
  for (const code of [552, undefined, 552, 552, undefined]) reasons.push(await send(code));
  expect(reasons).toEqual(['consented', 'consented', 'consented', 'failed', 'failed']);
  expect((await recordConsent(site, ada)).way).toBe('email');
});
