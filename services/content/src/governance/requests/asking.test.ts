import { created, realPdf } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addToLibrary } from '@cairn/tests/library';
import { addLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, newEmail } from '@cairn/tests/owners';
import {
  addRequest,
  asking,
  getRequest,
  listRequests,
  newVisitor,
  reply,
  requestLinkIn,
  sendAttachment,
} from '@cairn/tests/requests';
import { expect, test } from 'vitest';

const site = useSiteWithMail({ TRUST_PROXY: '1' });

const tokenIn = (mail) => new URL(requestLinkIn(mail)).searchParams.get('token');
const follow = async (token) => (await site.visitor.post('/api/requests/check', { token })).body;
const mailsTo = (address) => site.mail.received.filter(({ envelope }) => envelope.to.includes(address));

test('a site starts with six kinds, and offers none once the board has turned them all off', async () => {
  const { body: kinds } = await site.visitor.get('/api/request-kinds');
  expect(kinds.map(({ name }) => name)).toEqual([
    'Road and snow',
    'Water',
    'Architectural review',
    'Records',
    'Resale',
    'Other',
  ]);
  const offer = async (isOffered) => {
    for (const { id } of kinds) await site.board.put(`/api/admin/request-kinds/${id}`, { isOffered });
    return (await site.visitor.get('/')).text.includes('Make a Request');
  };

  expect(await offer(false)).toBe(false);
  expect((await site.visitor.post('/api/requests', asking())).body.fields).toHaveProperty('kind');
  expect(await offer(true)).toBe(true);
});

test('a resident gets a number, and a link that shows the replies but no note, and takes an answer', async () => {
  const answers = [{ question: 'Can a car get past?', answer: 'Only just' }, { question: 'Unanswered?' }];
  const sent = asking({ location: 'Larch Lane', answers });
  const { status, body } = await newVisitor(site).post('/api/requests', sent);
  expect([status, body]).toEqual([201, { number: expect.any(Number) }]);
  const [request] = await listRequests(site, `search=%23${body.number}`);
  expect(request).toMatchObject({
    text: `${sent.text}\n\nCan a car get past?\nOnly just`,
    location: 'Larch Lane',
    status: 'open',
    dueOn: dayFromNow(3),
    needsAnswer: true,
  });

  const token = tokenIn(await site.mail.arrivalAt(sent.email));
  await reply(site, request, { text: 'He is never happy.', internal: true });
  await reply(site, request, { text: 'Which side?', status: 'waiting' });
  expect((await site.mail.arrivalAt(sent.email, 2)).text).toContain('Which side?');
  expect((await getRequest(site, request)).needsAnswer).toBe(false);

  const answer = () => site.visitor.post('/api/requests/replies', { token, text: 'The uphill side.' });
  expect((await Promise.all([answer(), answer()])).map(({ status }) => status)).toEqual([204, 204]);
  const seen = await follow(token);
  expect(seen.messages.map(({ text }) => text)).toEqual([request.text, 'Which side?', 'The uphill side.']);
  expect(await getRequest(site, request)).toMatchObject({ status: 'open', needsAnswer: true });
  expect((await site.visitor.post('/api/requests/check', { token: `${token}0` })).status).toBe(404);
});

test('the same word after a further question is a new answer', async () => {
  const request = await addRequest(site);
  const token = tokenIn(await site.mail.arrivalAt(request.email));
  for (const text of ['Is it deep?', 'May we enter your drive?']) {
    await reply(site, request, { text });
    await site.visitor.post('/api/requests/replies', { token, text: 'Yes' });
  }

  expect((await follow(token)).messages.filter(({ text }) => text === 'Yes')).toHaveLength(2);
});

test('with no script, words that can no longer be sent are shown back', async () => {
  const body = new URLSearchParams(asking({ text: 'My long story', answer0: 'My long answer' }));
  for (const path of ['/request?token=gone', '/requests?kind=gone'])
    expect((await site.visitor.send('POST', path, { body })).text).toMatch(
      /not sent:\s+My long story\s+My long answer/,
    );
});

test('no mail to the address that was typed holds any of the sender’s words, and a mailbox gets ten links a day', async () => {
  const words = {
    name: 'Spamname',
    text: 'Spamtext http://spam.example',
    location: 'Spamplace',
    phone: 'Spamphone',
  };
  const answers = [{ question: 'Spamquestion', answer: 'Spamanswer' }];
  const addresses = Array.from({ length: 12 }, (_, index) => `stranger+${index}@example.net`);
  const requests = [];
  for (const email of addresses) requests.push(await addRequest(site, { ...words, answers, email }));
  await allJobsDone(site);
  expect(addresses.flatMap(mailsTo)).toHaveLength(10);

  await reply(site, requests.at(-1), { text: 'Thank you.', status: 'closed' });
  expect((await follow(tokenIn(await site.mail.arrivalAt(addresses.at(-1))))).status).toBe('closed');
  expect(
    JSON.stringify(addresses.flatMap(mailsTo).map((mail) => [mail.headerLines, mail.text, mail.html])),
  ).not.toMatch(/spam/i);
});

test('a double click makes one request, and a robot none', async () => {
  const [visitor, sent] = [newVisitor(site), asking()];
  const [first, second] = await Promise.all([1, 2].map(() => created(visitor.post('/api/requests', sent))));
  await created(
    visitor.post('/api/requests', { ...sent, text: 'Cheap pills', website: 'https://example.net' }),
  );
  await allJobsDone(site);

  expect(second).toEqual(first);
  expect([(await listRequests(site, `search=${sent.email}`)).length, mailsTo(sent.email).length]).toEqual([
    1, 1,
  ]);
});

test('the same words again after a reload, which drops the files, make no second request', async () => {
  const [visitor, sent] = [newVisitor(site), asking()];
  const { body: file } = await sendAttachment(visitor, 'map.pdf', await realPdf());
  const first = await created(visitor.post('/api/requests', { ...sent, files: [file.key] }));

  expect(await created(visitor.post('/api/requests', sent))).toEqual(first);
});

test('past what one address or all visitors may send in a day, the form says so and keeps the typing', async () => {
  const visitor = newVisitor(site);
  const post = (client) =>
    client.send('POST', '/requests?kind=water', {
      body: new URLSearchParams(asking({ text: 'My <own> words' })),
    });
  const statuses = [];
  for (let count = 0; count < 30; count += 1) statuses.push((await post(visitor)).status);
  expect(new Set(statuses)).toEqual(new Set([303]));
  const refused = await post(visitor);
  expect(refused.status).toBe(429);
  expect(refused.text).toMatch(/Too many requests.*try again in 24 hours.*My &lt;own&gt; words<\/textarea>/s);

  const { id } = await addRequest(site);
  const first = () => site.database('content.messages').where({ id });
  await allJobsDone(site);
  await first().update({ message: site.database.raw(`repeat('x', 100 * 1024 * 1024)`) });
  const full = await post(newVisitor(site));
  await first().update({ message: 'Short again' });
  expect(full.status).toBe(429);
  expect(full.text).toMatch(/taken all that it can for today.*My &lt;own&gt; words<\/textarea>/s);
});

test('an owner’s lot is filled in, and nobody can name a lot that is not theirs', async () => {
  const [owner, other] = [await addOwner(site), await addLot(site)];

  expect((await addRequest(site, {}, owner)).lot.id).toBe(owner.lot.id);
  expect((await addRequest(site, { lotId: '' }, owner)).lot).toBeNull();
  expect((await addRequest(site, { lotId: other.id }, owner)).lot).toBeNull();
  const unproven = await addRequest(site, { lotId: owner.lot.id, email: owner.person.email });
  expect(await getRequest(site, unproven)).toMatchObject({ lot: null, ownedLots: [owner.lot.number] });
});

test('a resale request offers the buyer’s packet, once there is one', async () => {
  const linksPacket = async () => {
    const { email } = await addRequest(site, { kind: 'resale', email: newEmail() });
    const mail = await site.mail.arrivalAt(email);
    const page = await site.visitor.get('/requests?kind=resale');
    return [
      mail.text.includes('/api/library/packet'),
      (await follow(tokenIn(mail))).offersPacket,
      page.text.includes('Buyer’s Packet'),
    ];
  };
  expect(await linksPacket()).toEqual([false, false, false]);
  await addToLibrary(site);
  expect(await linksPacket()).toEqual([true, true, true]);
});
