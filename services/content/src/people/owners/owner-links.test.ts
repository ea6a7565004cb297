import { everythingIn, getToken } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { addLot, sellLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, isOwner, issueOwnerToken, newEmail, ownerLinkIn, useOwnerLink } from '@cairn/tests/owners';
import { addSubscriber } from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';
import { issueOwnerCodes } from './owner-codes';

const site = useSiteWithMail({ TRUST_PROXY: '1' });

const ask = (email, next) => site.visitor.post('/api/owner-links', { email, next });
const mailsTo = (email) => site.mail.received.filter(({ envelope }) => envelope.to.includes(email));
const age = (where, interval) =>
  site
    .database('content.owner_links')
    .where(where)
    .update({ createdAt: site.database.raw('now() - ?::interval', [interval]) });

async function addOwnerOnly(fields = {}) {
  const { people } = await addLot(site, { people: [{ name: 'Ada Lund', email: newEmail(), ...fields }] });
  return people[0];
}

function postForm(client, path, fields) {
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  return client.send('POST', path, { body: String(new URLSearchParams(fields)), headers });
}

test('an owner gets a link that opens any number of times, and signs in once', async () => {
  const { email } = await addOwnerOnly();
  expect((await ask(` ${email.toUpperCase()} `, '/documents')).status).toBe(202);
  const link = ownerLinkIn(await site.mail.arrivalAt(email));
  const [phone, other] = [createClient(site.url), createClient(site.url)];

  for (const client of [other, phone]) expect((await client.get(link)).text).toContain(email);
  expect([other.cookie, await isOwner(phone)]).toEqual(['', false]);
  expect(await phone.post('/api/owner-links/use', { token: getToken(link) })).toMatchObject({
    status: 200,
    body: { next: '/documents' },
  });
  expect((await other.post('/api/owner-links/use', { token: getToken(link) })).status).toBe(404);
  expect([await isOwner(phone), await isOwner(other)]).toEqual([true, false]);
  expect(await everythingIn(site, ['content', 'runtime'])).not.toContain(getToken(link));

  await phone.post('/api/logout');
  expect(await isOwner(phone)).toBe(false);
});

test('of two devices that use a link at the same moment, one gets in', async () => {
  const token = await issueOwnerToken(site, (await addOwnerOnly()).email);
  const uses = [1, 2, 3].map(() => createClient(site.url).post('/api/owner-links/use', { token }));
  expect((await Promise.all(uses)).map(({ status }) => status).sort()).toEqual([200, 404, 404]);
});

test('with no script, a second press of the button still signs in, and leads nowhere but this site', async () => {
  const { email } = await addOwnerOnly();
  await postForm(site.visitor, '/owners/sign-in', { email, next: '//example.net/' });
  const link = ownerLinkIn(await site.mail.arrivalAt(email));
  const readAttempt = async () => /name="attempt" value="(\w+)"/.exec((await site.visitor.get(link)).text)[1];
  const [attempt, another] = [await readAttempt(), await readAttempt()];

  await postForm(createClient(site.url), link, { attempt });
  const phone = createClient(site.url);
  expect((await postForm(phone, link, { attempt })).headers.get('Location')).toBe('/my-lot');
  expect(await isOwner(phone)).toBe(true);
  const late = await postForm(createClient(site.url), link, { attempt: another });
  expect([late.status, late.text.includes('That link has been used')]).toEqual([404, true]);
});

test('strangers, residents, tenants, managers and past owners get the same answer as an owner, and no mail', async () => {
  const others = [
    newEmail(),
    (await addSubscriber(site)).email,
    (await addOwnerOnly({ role: 'tenant' })).email,
    (await addOwnerOnly({ role: 'manager' })).email,
  ];
  const [seller, buyer] = [newEmail(), newEmail()];
  await addLot(site, {
    people: [
      { name: 'Seller', email: seller, endsOn: dayFromNow(0) },
      { name: 'Buyer', email: buyer, startsOn: dayFromNow(1) },
    ],
  });
  others.push(seller, buyer);
  const { status, body } = await ask((await addOwnerOnly()).email);

  for (const email of others) expect(await ask(email)).toMatchObject({ status, body });
  await allJobsDone(site);
  expect(others.flatMap(mailsTo)).toEqual([]);
  expect(await site.database('content.owner_links').whereIn('email', others)).toEqual([]);
  for (const email of others) expect(await isOwner(await useOwnerLink(site, email))).toBe(false);
});

test('twenty requests send three mails, whose links all work', async () => {
  const { email } = await addOwnerOnly();
  await Promise.all(Array.from({ length: 20 }, () => ask(email)));
  await allJobsDone(site);
  expect(mailsTo(email)).toHaveLength(3);

  for (const mail of mailsTo(email)) {
    const token = getToken(ownerLinkIn(mail));
    expect((await createClient(site.url).post('/api/owner-links/use', { token })).status).toBe(200);
  }
  await ask(email);
  await site.mail.arrivalAt(email, 4);
});

test('a link runs out after a day and is then forgotten, while a sign-in lasts', async () => {
  const owner = await addOwner(site);
  const { email } = owner.person;
  const token = await issueOwnerToken(site, email);
  await age({ email }, '25 hours');
  expect((await site.visitor.post('/api/owner-links/use', { token })).status).toBe(404);

  await runJob(site, 'bin.empty');
  expect(await site.database('content.owner_links').where({ email })).toHaveLength(1);
  expect(await isOwner(owner)).toBe(true);
});

test('a sale ends the seller’s sign-in and links at once, unless they own another lot', async () => {
  const seller = await addOwner(site);
  const second = await addLot(site, { people: [seller.person.id] });
  const token = await issueOwnerToken(site, seller.person.email);

  await sellLot(site, seller.lot, dayFromNow(0), { name: 'June Okoro' });
  expect((await seller.get('/api/my-lot')).body.lots).toMatchObject([{ id: second.id }]);
  await sellLot(site, second, dayFromNow(0), { name: 'June Okoro' });
  expect(await isOwner(seller)).toBe(false);
  expect((await site.visitor.post('/api/owner-links/use', { token })).status).toBe(404);
});

test('the board ends a sign-in by changing the email, or by signing the owner out', async () => {
  const [moved, lost] = [await addOwner(site), await addOwner(site)];
  await site.board.put(`/api/admin/subscribers/${moved.person.id}`, { email: newEmail() });
  await site.board.delete(`/api/admin/subscribers/${lost.person.id}/sign-ins`);
  expect([await isOwner(moved), await isOwner(lost)]).toEqual([false, false]);
});

test('a code works as people type it, more than once, until a newer one is used or a year has passed', async () => {
  const { id } = await addOwnerOnly({ email: undefined });
  const issue = async () => (await issueOwnerCodes(site.database, [id])).get(id);
  async function signIn(code) {
    const device = createClient(site.url);
    await postForm(device, '/owners/sign-in', { code });
    return device;
  }
  const old = await issue();
  await age({ subscriberId: id }, '1 minute');
  const newer = await issue();

  const first = await signIn(
    old.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l'),
  );
  expect([await isOwner(first), await isOwner(await signIn(old))]).toEqual([true, true]);
  expect(await isOwner(await signIn(newer))).toBe(true);
  expect([await isOwner(first), await isOwner(await signIn(old))]).toEqual([false, false]);
  await age({ subscriberId: id }, '366 days');
  expect(await isOwner(await signIn(newer))).toBe(false);
});

test('codes cannot be guessed at', async () => {
  const guesser = createClient(site.url, { 'X-Forwarded-For': '192.0.2.7' });
  const statuses = [];
  for (let guess = 0; guess < 11; guess += 1)
    statuses.push((await guesser.post('/api/owner-codes/use', { code: `AAAA-AAAA-${guess}` })).status);
  expect(statuses).toEqual([...Array(10).fill(400), 429]);
});
