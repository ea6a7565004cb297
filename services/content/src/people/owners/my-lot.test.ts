import { getToken } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot, sellLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, isOwner, newEmail, ownerLinkIn } from '@cairn/tests/owners';
import { consentPath, recordConsent } from '@cairn/tests/subscribers';
import { write } from '@cairn/runtime';
import { expect, test } from 'vitest';
import { carryOverOwnerChoices } from './directory';

const site = useSiteWithMail();

const change = (owner, fields, { id } = owner.person) => owner.put(`/api/my-lot/people/${id}`, fields);
const readMyLot = async (owner) => (await owner.get('/api/my-lot')).body;
const readResident = async ({ person }) => (await site.board.get(`/api/admin/subscribers/${person.id}`)).body;
const editResident = ({ person }, fields) => site.board.put(`/api/admin/subscribers/${person.id}`, fields);
const listed = async (owner, name) =>
  (await owner.get('/api/directory')).body.filter((entry) => entry.name === name);

test('an owner sees each of their lots, its balance with its date, and where to pay', async () => {
  const owner = await addOwner(site, {}, { number: '10', weight: '1/3' });
  await addLot(site, {
    number: '9',
    people: [
      { name: 'Lund Family Trust', email: owner.person.email },
      { name: 'Tess Hale', role: 'tenant' },
    ],
  });
  await site
    .database('content.lots')
    .where({ id: owner.lot.id })
    .update({ balance: '-40.50', balanceOn: '2026-03-01' });
  const paymentUrl = 'https://pay.example.org/dues';
  await site.board.put('/api/admin/settings', { paymentUrl });

  expect(await readMyLot(owner)).toMatchObject({
    lots: [
      {
        number: '9',
        balance: null,
        people: [{ name: 'Lund Family Trust' }, { name: 'Tess Hale', role: 'tenant' }],
      },
      { number: '10', weight: '1/3', balance: { amount: '-40.50', on: '2026-03-01' } },
    ],
    people: [{ name: 'Ada Lund' }, { name: 'Lund Family Trust' }],
    paymentUrl,
  });
  expect((await owner.get('/my-lot')).text).toMatch(/\$40\.50 in credit.*March 1, 2026/);
  expect((await site.visitor.get('/api/settings')).body.paymentUrl).toBeNull();
});

test('an owner corrects their own details and nobody else’s, twice over, and never over the board’s newer ones', async () => {
  const [owner, other] = [await addOwner(site), await addOwner(site)];
  const { updatedAt } = await readResident(owner);
  const details = { address: 'PO Box 4\nMarmot Pass', phone: '555-0101', updatedAt };
  for (const press of [1, 2])
    expect([press, (await change(owner, { ...details, name: 'Someone' })).status]).toEqual([press, 200]);
  expect(await readResident(owner)).toMatchObject({
    name: 'Ada Lund',
    address: details.address,
    phone: '555-0101',
  });

  await editResident(owner, { phone: '555-0102' });
  expect((await change(owner, details)).status).toBe(409);
  expect((await change(owner, { phone: '555-0103' }, other.person)).status).toBe(404);
});

test('a new email takes effect when its link is used, and the old address is told', async () => {
  const owner = await addOwner(site);
  const [old, email] = [owner.person.email, newEmail()];
  await change(owner, { notice: 'email' });
  expect((await change(owner, { email })).body).toMatchObject({ email: old, newEmail: email });
  expect((await site.mail.arrivalAt(old)).text).toContain(email);

  const phone = createClient(site.url);
  await phone.post('/api/owner-links/use', {
    token: getToken(ownerLinkIn(await site.mail.arrivalAt(email))),
  });
  expect((await readMyLot(phone)).people).toMatchObject([
    { email, newEmail: null, notice: { way: 'paper', reason: 'other-address' } },
  ]);
  expect(await isOwner(owner)).toBe(false);
});

test('asking for another owner’s email opens none of their lots, and mails at most three strangers a day', async () => {
  const [owner, other] = [await addOwner(site), await addOwner(site)];
  const emails = [other.person.email, newEmail(), newEmail(), newEmail(), newEmail()];
  for (const email of emails) await change(owner, { email });
  await allJobsDone(site);
  expect((await readMyLot(owner)).lots).toMatchObject([{ id: owner.lot.id }]);
  expect(site.mail.received.filter(({ envelope }) => emails.includes(envelope.to[0]))).toHaveLength(3);
});

test('choosing email records a consent, keeps an earlier one, and cannot undo an unsubscribe', async () => {
  const owner = await addOwner(site);
  const readConsent = async () => (await site.board.get(consentPath(owner.person))).body;
  await editResident(owner, { status: 'paper-only' });
  await change(owner, { notice: 'email' });
  expect(await readConsent()).toMatchObject({
    way: 'email',
    consent: { givenOn: dayFromNow(0), source: 'My Lot, on the website', email: owner.person.email },
  });
  await change(owner, { notice: 'paper' });
  expect(await readConsent()).toMatchObject({ way: 'paper', reasonCode: 'withdrawn' });

  await recordConsent(site, owner.person);
  await change(owner, { notice: 'email' });
  expect((await readConsent()).consent.source).toBe('Signed form');
  await editResident(owner, { status: 'unsubscribed' });
  expect((await change(owner, { notice: 'email' })).body.fields.notice).toMatch(/unsubscribed/);
});

test('the directory has only today’s owners who asked, with only what they chose', async () => {
  const owner = await addOwner(site, { name: 'Eli Ross', phone: '(509) 555-0142' });
  const reader = await addOwner(site);
  expect(await listed(reader, 'Eli Ross')).toEqual([]);
  await change(owner, { phone: '(509) 555-0142', listing: { showsEmail: false, showsPhone: true } });
  expect(await listed(reader, 'Eli Ross')).toMatchObject([
    { email: null, phone: '(509) 555-0142', lots: [{ number: owner.lot.number }] },
  ]);
  await sellLot(site, owner.lot, dayFromNow(0), { name: 'June Okoro' });
  expect(await listed(reader, 'Eli Ross')).toEqual([]);
});

test('a restore lists nobody who has left the directory since, and ends sign-ins', async () => {
  const owner = await addOwner(site, { name: 'Ira Vale' });
  const step = await carryOverOwnerChoices(site.database);
  await change(owner, { listing: { showsEmail: true, showsPhone: true } });
  await write(site.database, {}, step);
  expect([await isOwner(owner), await listed(await addOwner(site), 'Ira Vale')]).toEqual([false, []]);
});
