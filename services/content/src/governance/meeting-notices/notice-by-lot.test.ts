import { doorScanPath } from '@cairn/contracts';
import { retryNow } from '@cairn/tests/jobs';
import { readLetters } from '@cairn/tests/letters';
import { addLot, sellLot } from '@cairn/tests/lots';
import { recipientsAt } from '@cairn/tests/mailings';
import {
  addAnnualMeeting,
  dayFromNow,
  giveNotice,
  prepareLetters,
  useNoticeSite,
} from '@cairn/tests/meeting-notices';
import { addSubscriber, consentPath, recordConsent } from '@cairn/tests/subscribers';
import sharp from 'sharp';
import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';

const { site, mail, read, listRecipients, settled } = await useNoticeSite();

const TOWN = 'Marmot Pass, WA 00000';
const addOwned = (number, ...people) =>
  addLot(site, {
    number,
    address: `${number} Alder Lane\n${TOWN}`,
    people: people.map(({ id }) => ({ id })),
  });
async function addConsenting(name, fields = {}) {
  const person = await addSubscriber(site, { name, email: `${name.toLowerCase()}@example.org`, ...fields });
  await recordConsent(site, person, { givenOn: '2024-03-01' });
  return person;
}
const give = async (fields) => settled(await giveNotice(site, await addAnnualMeeting(site, fields)));
const listEntries = ({ id }) => read(`meeting-notices/${id}/lots`);
const listResults = async (notice) =>
  (await listEntries(notice)).map(({ lotNumber, name, result }) => `${lotNumber} ${name} ${result}`);
const openLetters = async ({ id }, query = 'twoSided=false') =>
  readLetters(await site.board.get(`/api/admin/meeting-notices/${id}/letters/pdf?${query}`));
const listWindows = async (...given) => (await openLetters(...given)).map(({ window }) => window.join(' / '));

test('every lot gets notice one way or another, and the board sees how beforehand', async () => {
  const ada = await addConsenting('Ada', { topics: ['projects'], frequency: 'weekly' });
  const bo = await addConsenting('Bo', { email: ada.email, sharesEmail: true });
  const cy = await addSubscriber(site, { name: 'Cy', email: 'cy@example.org', address: `PO Box 9\n${TOWN}` });
  const di = await addSubscriber(site, { name: 'Di', email: null, address: `p.o. box 9, ${TOWN}` });
  const ed = await addConsenting('Ed');
  mail.refusals[ed.email] = 550;
  await addSubscriber(site, { name: 'Neighbor', email: 'neighbor@example.org' });
  const first = await addOwned('1', ada, bo);
  await addOwned('2', cy, di);
  const tenth = await addOwned('10', cy, ada);
  await addOwned('11', ed);
  const people = [
    { name: 'Seller', endsOn: dayFromNow(0) },
    { name: 'Buyer', startsOn: dayFromNow(1) },
    { name: 'Tenant', role: 'tenant' },
  ];
  await addLot(site, { number: '12', address: '12 Alder Lane', people });
  await addLot(site, { number: '13', address: null });

  const event = await addAnnualMeeting(site);
  const { reach } = await read(`events/${event.id}/notice`);
  expect(reach.lots).toMatchObject({ total: 6, email: 2, paper: 2, both: 1, none: 1, letters: 2 });
  expect(reach.lots).toMatchObject({ withoutZipCode: 1, unaddressed: ['13'] });
  expect(reach.lots.reasons).toContainEqual({
    reason: 'No consent to notice by email is on record',
    lots: 2,
  });

  const notice = await settled(await giveNotice(site, event));
  expect(notice.reach).toEqual(reach);
  expect(recipientsAt(mail)).toEqual(['ada@example.org', 'cy@example.org', 'neighbor@example.org']);
  expect((await listRecipients(notice)).map(({ name }) => name)).toEqual(['Neighbor', 'Tenant']);

  // An owner's mail has the door's code for their lots, and a neighbor's has none.
  const mailTo = (name) => mail.received.find(({ envelope }) => envelope.to[0] === `${name}@example.org`);
  const { size, data } = encode(site.url + doorScanPath([first.id, tenth.id]), { ecc: 'M', border: 4 });
  const squares = await sharp(mailTo('ada').attachments[0].content)
    .resize(size, size, { kernel: 'nearest' })
    .extractChannel(0)
    .raw()
    .toBuffer();
  expect([...squares].map((shade) => shade === 0)).toEqual(data.flat());
  expect(mailTo('neighbor').attachments).toEqual([]);
  expect(await read('letters-due')).toContainEqual(expect.objectContaining({ id: notice.id, letters: 3 }));

  await Promise.all([prepareLetters(site, notice), prepareLetters(site, notice)]);
  expect(await listWindows(notice)).toEqual([
    `Cy and Di / p.o. box 9 / ${TOWN}`,
    `Ed / 11 Alder Lane / ${TOWN}`,
    'Owner of Lot 12 / 12 Alder Lane',
  ]);
  const [{ text }] = await openLetters(notice);
  for (const words of ['For Lots 2 and 10', 'Old Depot hall', '2. Election', 'at the door'])
    expect(text).toContain(words);

  await site.board.put(`/api/admin/meeting-notices/${notice.id}`, { run: 1, lettersPostedOn: dayFromNow(0) });
  expect(await listResults(notice)).toEqual([
    '1 Ada emailed',
    '1 Bo emailed',
    '2 Cy letter-mailed',
    '2 Di letter-mailed',
    '10 Ada emailed',
    '10 Cy letter-mailed',
    '11 Ed letter-mailed',
    '12 null letter-mailed',
    '13 null not-reached',
  ]);
  expect((await read('letters-due')).map(({ id }) => id)).not.toContain(notice.id);
});

test('letters that become due later are a run of their own, and do not count as mailed with the first', async () => {
  const ada = await addConsenting('Ada');
  await addOwned('1', ada);
  await addOwned('2');
  const bare = await addLot(site, { number: '3', address: null });
  const release = mail.holdAnswers('recipient');
  onTestFinished(() => delete mail.refusals[ada.email]);
  const notice = await giveNotice(site, await addAnnualMeeting(site));
  expect(await read(`meeting-notices/${notice.id}/letters`)).toMatchObject({ due: 1, waiting: 1 });
  await prepareLetters(site, notice);
  await site.board.put(`/api/admin/meeting-notices/${notice.id}`, { run: 1, lettersPostedOn: dayFromNow(0) });

  mail.refusals[ada.email] = 550;
  release();
  await settled(notice);
  await site.board.put(`/api/admin/lots/${bare.id}`, { address: '3 Fir Way' });
  expect((await prepareLetters(site, notice)).printRuns).toMatchObject([
    { letters: 1 },
    { letters: 2, mailed: null },
  ]);
  expect(await listResults(notice)).toEqual([
    '1 Ada letter-prepared',
    '2 null letter-mailed',
    '3 null letter-prepared',
  ]);
  expect(await listWindows(notice, 'run=2')).toEqual([
    `Ada / 1 Alder Lane / ${TOWN}`,
    '',
    'Owner of Lot 3 / 3 Fir Way',
    '',
  ]);
});

test('an owner whose mail is held up can get a letter, and one who withdraws meanwhile is due one', async () => {
  const [ada, bo] = [await addConsenting('Ada'), await addConsenting('Bo')];
  await addOwned('1', ada);
  await addOwned('2', bo);
  mail.replies.recipient = '530 5.7.0 Authentication required';
  onTestFinished(() => delete mail.replies.recipient);
  const notice = await giveNotice(site, await addAnnualMeeting(site));
  await expect.poll(async () => (await read('mail')).pause).toBeTruthy();
  expect(await listResults(notice)).toEqual(['1 Ada email-waiting', '2 Bo email-waiting']);
  expect((await prepareLetters(site, notice)).printRuns).toEqual([]);
  expect((await prepareLetters(site, notice, { includesWaiting: true })).printRuns).toMatchObject([
    { letters: 2 },
  ]);

  await site.board.delete(consentPath(bo));
  delete mail.replies.recipient;
  await retryNow(site);
  await settled(notice);
  expect(await listResults(notice)).toEqual(['1 Ada emailed', '2 Bo letter-prepared']);
});

test('with paper for all, email only supplements the letter', async () => {
  await addOwned('1', await addConsenting('Ada', { topics: ['projects'] }));
  const choose = (isNoticeByPaper) => site.board.put('/api/admin/settings', { isNoticeByPaper });
  await choose(true);
  onTestFinished(() => choose(false));
  expect(await listEntries(await give())).toMatchObject([
    { way: 'paper', outcome: 'sent', result: 'letter-due' },
  ]);
});

test('the record outlasts a sale, a withdrawal, a merge, and deleting the person and the lot', async () => {
  const duplicate = await addSubscriber(site, { email: 'ada@example.org' });
  const ada = await addConsenting('Ada', { sharesEmail: true });
  const bo = await addSubscriber(site, { name: 'Bo', address: '9 Fir Way' });
  const lots = [await addOwned('1', ada), await addOwned('2', bo)];
  const notice = await prepareLetters(site, await give());
  const [entries, letters] = [await listEntries(notice), await listWindows(notice)];
  expect(entries[0]).toMatchObject({
    email: ada.email,
    consent: { givenOn: '2024-03-01', source: 'Signed form' },
  });

  expect((await sellLot(site, lots[0], dayFromNow(0), { name: 'Buyer' })).status).toBeLessThan(300);
  await site.board.delete(consentPath(ada));
  const merged = await site.board.post(`/api/admin/subscribers/${ada.id}/merge`, {
    duplicateId: duplicate.id,
  });
  expect(merged.status).toBe(200);
  await site.database('content.lots').delete();
  for (const { id } of [ada, bo])
    expect((await site.board.delete(`/api/admin/subscribers/${id}`)).status).toBe(204);
  expect([await listEntries(notice), await listWindows(notice)]).toEqual([entries, letters]);
});

test('a buyer who is recorded late gets a letter, and the record says that it came later', async () => {
  const lot = await addOwned('1', await addConsenting('Ada'));
  await addOwned('2', await addConsenting('Bo'));
  const notice = await give();
  const before = await listEntries(notice);
  await sellLot(site, lot, dayFromNow(-10), { name: 'Cy' });
  const countLetters = () => read(`meeting-notices/${notice.id}/letters`);

  expect(await countLetters()).toMatchObject({ due: 1, withNewOwners: ['1'] });
  expect(await read('letters-due')).toContainEqual(expect.objectContaining({ id: notice.id, letters: 1 }));
  await Promise.all([prepareLetters(site, notice), prepareLetters(site, notice)]);
  expect(await listWindows(notice)).toEqual([`Cy / 1 Alder Lane / ${TOWN}`]);
  expect(await listEntries(notice)).toMatchObject([
    before[0],
    { name: 'Cy', isLate: true, result: 'letter-prepared' },
    before[1],
  ]);
  expect(await countLetters()).toMatchObject({ due: 0, withNewOwners: [] });
});

test('each long letter starts a sheet, and a long address stays in the window', async () => {
  const name = 'The Ngô and Przybyszewski Family Revocable Living Trust of 1987';
  const address = `c/o Alder Property Management Company\nBuilding 4, Suite 2200\n18200 Northeast Old Cascade Highway\n${TOWN}`;
  await addOwned('1', await addSubscriber(site, { name, address }));
  await addOwned('2');
  const agenda = Array.from({ length: 70 }, (_, index) => `Item ${index + 1}`).join('\n');
  const pages = await openLetters(await prepareLetters(site, await give({ agenda })), '');
  expect(pages.map(({ text }) => /Page \d of \d/.exec(text)?.[0])).toEqual(
    [1, 2].flatMap(() => ['Page 1 of 3', 'Page 2 of 3', 'Page 3 of 3', undefined]),
  );
  expect(pages[0].window.join(' ')).toBe(`${name} ${address.replaceAll('\n', ' ')}`);
  expect(pages[4].window[0]).toBe('Owner of Lot 2');
});

test('no letters are prepared for a meeting that has moved since', async () => {
  await addOwned('1');
  const notice = await give();
  await site.board.put(`/api/admin/events/${notice.eventId}`, { location: 'Fire hall' });
  expect((await prepareLetters(site, notice)).message).toContain('The meeting has changed');
});
