import { everythingIn } from '@cairn/tests/accounts';
import { readLetters } from '@cairn/tests/letters';
import { addLot, sellLot } from '@cairn/tests/lots';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { useSite } from '@cairn/tests/site';
import { addSubscriber, recordConsent } from '@cairn/tests/subscribers';
import { addMeetingTonight, addVote, openVote, readVote, step, votePath } from '@cairn/tests/votes';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(async () => void (await site.database('content.lots').update({ deletedAt: new Date() })));

const questions = [
  { text: 'Pave the road?' },
  { text: 'Directors', seats: 2, candidates: [{ name: 'Ira Vale', statement: 'I plow.' }, 'June Okoro'] },
];
const addOwned = (number, people, more = {}) =>
  addLot(site, { number, address: `${number} Alder Lane`, people, ...more });
const ask = (vote, query = '') =>
  site.board.send('POST', votePath(vote, `printed-ballots?${query}`), {
    headers: { 'Idempotency-Key': 'same' },
  });
const print = async (vote, query) => readLetters(await ask(vote, query));
const listCovers = (pages) => pages.filter(({ text }) => text.includes('Your ballot:'));
const listBallots = (pages) => pages.filter(({ text }) => text.includes('Mark your choices'));
const findCode = ({ text }) => /\w{4}-\w{4}-\w{4}/.exec(text)?.[0];
const listCodeLots = async ({ id: voteId }, cover) =>
  (await site.visitor.post('/api/ballots/check', { voteId, token: findCode(cover) })).body.lots.map(
    ({ number }) => number,
  );

test('one run gives the rest a letter with a working code, one ballot a lot and a proxy form', async () => {
  const emailed = await addSubscriber(site, { name: 'Ed', email: 'ed@example.org' });
  await recordConsent(site, emailed);
  const one = await addOwned('1', [
    { name: 'Ada', address: 'PO Box 1' },
    { name: 'Bo', address: 'PO Box 2' },
  ]);
  await addOwned('2', [{ id: one.people.find(({ name }) => name === 'Ada').id }]);
  await addOwned('3', [{ id: emailed.id }]);
  const voted = await addOwned('4', [{ name: 'Voter' }]);
  const excluded = await addOwned('5', [{ name: 'Debtor' }]);
  const sold = await addOwned('6', [{ name: 'Seller' }]);
  await addOwned('7', []);
  const exclusions = [{ lotId: excluded.id, reason: 'Arrears' }];
  const vote = await openVote(site, { questions, exclusions, eventId: (await addMeetingTonight(site)).id });
  await step(site, vote, 'paper-ballots', { lotId: voted.id, answers: ['yes', null] });
  expect((await sellLot(site, sold, dayFromNow(0), { name: 'Buyer' })).status).toBeLessThan(300);

  const answer = await ask(vote);
  expect(answer.headers.get('cache-control')).toBe('no-store');
  const pages = await readLetters(answer);
  const covers = listCovers(pages);
  expect(covers.map(({ window }) => window.join(' / '))).toEqual([
    'Ada / PO Box 1',
    'Bo / PO Box 2',
    'Owner of Lot 7 / 7 Alder Lane',
    'Seller / No address on record',
  ]);
  expect(covers[0].text).toMatch(/closes at the end of.*proxy form.*Page 1 of 1/);
  expect(covers[1].text).toContain('The paper ballot for Lot 1 went to a co-owner');
  expect(listBallots(pages).map(({ text }) => /Lot \d/.exec(text)[0])).toEqual([
    'Lot 1',
    'Lot 2',
    'Lot 7',
    'Lot 6',
  ]);
  expect(listBallots(pages)[0].text).toMatch(/Abstain.*Ira Vale.*I plow\..*Write in.*Write in.*Signature/);
  expect(pages.filter(({ text }) => /Holder’s name.*General.*Directed.*quorum only/.test(text))).toHaveLength(
    4,
  );

  expect([await listCodeLots(vote, covers[0]), await listCodeLots(vote, covers[3])]).toEqual([
    ['1', '2'],
    ['6'],
  ]);
  expect(findCode(covers[2])).toBeUndefined();
  expect(await everythingIn(site, ['content', 'runtime'])).not.toContain(findCode(covers[0]));

  expect(listBallots(await print(vote, 'lots=all'))).toHaveLength(5);
  const again = await print(vote, `lotId=${sold.id}`);
  expect([listCovers(again).length, findCode(again[0]) === findCode(covers[3])]).toEqual([1, false]);
  expect(await listCodeLots(vote, covers[3])).toEqual(['6']);
  expect((await ask(vote, `lotId=${voted.id}`)).status).toBe(409);
  expect(
    (await readVote(site, vote, 'printed-ballots')).filter((lot) => lot.getsEmail || !lot.hasAddress),
  ).toMatchObject([
    { number: '3', getsEmail: true },
    { number: '6', owners: ['Seller'], hasAddress: false },
  ]);
});

test('secret ballots are alike but for their weight, each on a sheet of its own', async () => {
  await addOwned('81', [{ name: 'Ada' }]);
  await addOwned('82', [{ name: 'Bo' }]);
  const equal = await print(await openVote(site, { questions, secret: true }));
  const [first, second] = listBallots(equal);
  expect(equal[0].text).toMatch(/inner envelope.*signature on the outer one/);
  expect(equal.map(({ text }) => text)).toEqual([
    expect.any(String),
    '',
    first.text,
    '',
    expect.any(String),
    '',
    first.text,
    '',
  ]);
  expect(second.text).not.toMatch(/82|Bo\b|weight|Signature/);

  await addOwned('83', [{ name: 'Cy' }], { weight: '1/3' });
  const weighted = listBallots(await print(await openVote(site, { questions, secret: true })));
  expect(weighted.map(({ text }) => /Voting weight: [\d/]+/.exec(text)[0].slice(15))).toEqual([
    '1',
    '1',
    '1/3',
  ]);
});

test('blank ballots have no letter, and only an open vote prints', async () => {
  await addOwned('1', [{ name: 'Ada' }]);
  const vote = await addVote(site);
  expect((await ask(vote)).body.message).toBe('This vote has not been opened.');
  await step(site, vote, 'open?notify=false');

  const pages = await print(vote, 'blank=3&twoSided=false');
  expect([pages.length, listBallots(pages).length]).toEqual([3, 3]);
  expect((await ask(vote, 'blank=3&lots=all')).status).toBe(400);
});
