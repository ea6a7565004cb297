import { createClient } from '@cairn/tests/client';
import { addLot, sellLot } from '@cairn/tests/lots';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, newEmail, useOwnerLink } from '@cairn/tests/owners';
import { useSite } from '@cairn/tests/site';
import {
  addMeetingTonight,
  checkIn,
  closeAndCount,
  enterBallots,
  equalLots,
  openVote,
  ownerKey,
  readVote,
  setRegister,
  step,
  voteOnline,
  votePath,
} from '@cairn/tests/votes';
import { expect, test } from 'vitest';
import { toHolderKey } from './proxies/proxies.store';
import { issueVoteKeys } from './roll/vote-keys';

const site = useSite();

const text = 'Shall it pass?';
const outcomesOf = ({ questions }) => questions.map(({ outcome }) => outcome);

/** Holds a vote by paper on this register, and answers its result. */
async function hold(register, fields, ...piles) {
  const lots = await setRegister(site, register);
  const vote = await openVote(site, typeof fields === 'function' ? fields(lots) : fields);
  await enterBallots(site, vote, lots, ...piles);
  return { vote, ...(await closeAndCount(site, vote)) };
}

const atMeeting = async (fields) =>
  openVote(site, { eventId: (await addMeetingTonight(site)).id, ...fields });
const giveProxy = (vote, { id: lotId }, holderName, days = -1, more = {}) =>
  step(site, vote, 'proxies', { lotId, holderName, datedOn: dayFromNow(days), ...more });
const listProxies = async (vote) =>
  (await readVote(site, vote, 'proxies')).map(({ holderName, state }) => `${holderName}: ${state}`);

test('half is not more than half', async () => {
  const result = await hold(
    equalLots(81),
    { questions: [{ text }, { text }] },
    [40, 'yes', 'yes'],
    [40, 'no', 'no'],
    [1, null, 'yes'],
  );
  expect(outcomesOf(result)).toEqual(['failed', 'passed']);
});

test('two thirds of 100 takes 67, and 66 of 99 is two thirds but not 67%', async () => {
  const twoThirds = { text, of: 'all', atLeast: '2/3' };
  const of100 = await hold(
    equalLots(100),
    { questions: [twoThirds, twoThirds] },
    [66, 'yes', 'yes'],
    [1, 'no', 'yes'],
  );
  const of99 = await hold(equalLots(99), { questions: [twoThirds, { ...twoThirds, atLeast: '67%' }] }, [
    66,
    'yes',
    'yes',
  ]);
  expect([...outcomesOf(of100), ...outcomesOf(of99)]).toEqual(['failed', 'passed', 'passed', 'failed']);
  expect(of100.questions[0].steps).toContain(
    'Yes needs at least 2/3 of the 100 votes in all. That is 66 2/3, so it takes 67. It received 66.',
  );
});

test('0.1 and 0.2 tie with 0.3, and 34% of 150 is 51', async () => {
  const tie = await hold(
    ['0.1', '0.2', '0.3'].map((weight) => ({ weight })),
    {},
    [2, 'yes'],
    [1, 'no'],
  );
  expect(tie.questions).toMatchObject([{ outcome: 'failed', isTie: true, yes: '0.3', no: '0.3' }]);
  expect(await hold(equalLots(150), { quorum: '34%' }, [51, 'yes'])).toMatchObject({
    needed: '51',
    quorumMet: true,
  });

  await step(site, tie.vote, 'rulings', {
    text: 'The chair casts the deciding vote.',
    question: 0,
    outcome: 'passed',
  });
  expect(outcomesOf(await readVote(site, tie.vote, 'result'))).toEqual(['passed']);
});

test('abstentions are present, and not cast', async () => {
  const questions = [
    { of: 'cast' },
    { of: 'present' },
    { of: 'all' },
    { and: { of: 'quorum' } },
    { of: 'all', or: { atLeast: '5/9' } },
  ];
  const all = (count, answer) => [count, ...questions.map(() => answer)];
  const fields = { quorum: '51%', questions: questions.map((question) => ({ text, ...question })) };
  const result = await hold(equalLots(100), fields, all(25, 'yes'), all(20, 'no'), all(15, 'abstain'));
  expect(outcomesOf(result)).toEqual(['passed', 'failed', 'failed', 'failed', 'passed']);
  expect(
    result.questions.map(({ steps }) =>
      /takes (\d+)|is (\d+)\. It received/.exec(steps.at(-1)).slice(1).join(''),
    ),
  ).toEqual(['23', '31', '51', '26', '25']);
});

test('a budget stands, quorum or not, unless a majority of all reject it', async () => {
  const budget = { text, standsUnlessRejected: true };
  const few = await hold(equalLots(200), { quorum: '20%', questions: [budget, { text }] }, [30, 'no', 'yes']);
  const many = await hold(
    equalLots(200),
    { questions: [budget, budget] },
    [100, 'no', 'no'],
    [1, 'yes', 'no'],
  );
  expect([few.quorumMet, ...outcomesOf(few), ...outcomesOf(many)]).toEqual([
    false,
    'passed',
    'no-quorum',
    'passed',
    'failed',
  ]);
});

test('a lot whose owner comes after giving a proxy is present once', async () => {
  const lots = await setRegister(site, equalLots(100));
  const vote = await atMeeting({ quorum: '20%' });
  for (const lot of lots.slice(0, 3)) await giveProxy(vote, lot, 'Owner 4');
  expect(await checkIn(site, vote, ...lots.slice(4, 19).map(ownerKey))).toMatchObject({ lotsPresent: 15 });
  expect(await checkIn(site, vote, ownerKey(lots[3]))).toMatchObject({
    lotsPresent: 19,
    byProxy: 3,
    lotsNeeded: 1,
  });
  expect(await checkIn(site, vote, ownerKey(lots[0]))).toMatchObject({ lotsPresent: 19, quorumMet: false });

  await step(site, vote, 'proxies/revoke', { lotId: lots[0].id });
  const { attendees, turnout } = await readVote(site, vote, 'door');
  expect([attendees.find(({ name }) => name === 'Owner 4').proxies.length, turnout.lotsPresent]).toEqual([
    2, 19,
  ]);
});

test('the later proxy holds, whichever arrives first, and the chair decides between two of one date', async () => {
  const [first, second] = await setRegister(site, equalLots(2));
  const vote = await atMeeting();
  await giveProxy(vote, first, 'Bo', -1);
  await giveProxy(vote, first, 'Ann', -5);
  await giveProxy(vote, second, 'Cy');
  const { id: proxyId } = await giveProxy(vote, second, 'Di');
  expect(await listProxies(vote)).toEqual(['Ann: replaced', 'Bo: valid', 'Cy: disputed', 'Di: disputed']);
  expect(await checkIn(site, vote, ...['Ann', 'Cy', 'Di'].map(toHolderKey))).toMatchObject({
    lotsPresent: 0,
    disputedProxies: 1,
  });

  await step(site, vote, 'rulings', { text: 'Hers was signed that evening.', proxyId });
  expect((await listProxies(vote)).slice(2)).toEqual(['Cy: overruled', 'Di: valid']);
});

test.each([
  [false, 409, '11', '10'],
  [true, 201, '10', '11'],
])(
  'yes online and then no on paper is one ballot (may replace: %s)',
  async (allowsReplacing, status, yes, no) => {
    const lots = await setRegister(site, equalLots(20));
    const owner = await addOwner(site, {}, { number: 'Last' });
    const vote = await openVote(site, { allowsReplacing });
    await enterBallots(site, vote, lots, [10, 'yes'], [10, 'no']);
    await voteOnline(owner, vote, [owner.lot], ['yes']);

    const onPaper = (replaces) =>
      site.board.post(votePath(vote, 'paper-ballots'), { lotId: owner.lot.id, answers: ['no'], replaces });
    expect([(await onPaper(false)).status, (await onPaper(true)).status]).toEqual([409, status]);
    expect(await closeAndCount(site, vote)).toMatchObject({ lotsVoted: 21, questions: [{ yes, no }] });
  },
);

test('after a sale the seller votes if there is a record date, the buyer if not, and never both', async () => {
  await setRegister(site, equalLots(1));
  const seller = await addOwner(site, { startsOn: '2020-01-01' });
  const [byDate, bySale] = [
    await atMeeting({ recordOn: dayFromNow(-9) }),
    await atMeeting({ followsSales: true }),
  ];
  for (const vote of [byDate, bySale]) await giveProxy(vote, seller.lot, 'Bo', -5);
  const email = newEmail();
  await sellLot(site, seller.lot, dayFromNow(-1), { name: 'June Okoro', email });
  const buyer = await useOwnerLink(site, email);
  expect([await listProxies(byDate), await listProxies(bySale)]).toEqual([['Bo: valid'], ['Bo: sold']]);

  async function tryBoth(vote) {
    const [token] = await issueVoteKeys(site.database, vote.id, [[seller.person.id]]);
    const bySeller = await voteOnline(createClient(site.url), vote, [seller.lot], ['yes'], { token });
    return [bySeller.status, (await voteOnline(buyer, vote, [seller.lot], ['no'])).status];
  }
  expect([await tryBoth(byDate), await tryBoth(bySale)]).toEqual([
    [201, 400],
    [400, 201],
  ]);
});

test.each([
  ['interest', [50, 50], { yes: '0', no: '0', blank: '1' }],
  ['interest', [60, 20, 20], { yes: '1', no: '0' }],
  ['head', [60, 20, 20], { yes: '0', no: '1' }],
  ['unanimous', [60, 20, 20], { blank: '1' }],
])('co-owners who disagree, by %s with shares of %j', async (coOwnerRule, shares, totals) => {
  const [lot] = await setRegister(site, equalLots(1));
  const vote = await openVote(site, { coOwnerRule });
  const coOwners = shares.map((share, index) => ({ share, answers: [index === 0 ? 'yes' : 'no'] }));
  await step(site, vote, 'paper-ballots', { lotId: lot.id, coOwners });
  expect(await closeAndCount(site, vote)).toMatchObject({ present: '1', questions: [totals] });
});

test('the owner of three lots is one person and three votes, which she may split', async () => {
  const lots = await setRegister(site, equalLots(97));
  const owner = await addOwner(site, {}, { number: 'A' });
  const more = [
    await addLot(site, { people: [owner.person.id] }),
    await addLot(site, { people: [owner.person.id] }),
  ];
  const vote = await atMeeting({ quorum: '20%' });
  expect(await checkIn(site, vote, owner.person.id, ...lots.slice(0, 17).map(ownerKey))).toMatchObject({
    present: '20',
    quorumMet: true,
  });

  await voteOnline(owner, vote, more, ['yes']);
  await voteOnline(owner, vote, [owner.lot], ['no']);
  expect((await closeAndCount(site, vote)).questions).toMatchObject([{ yes: '2', no: '1' }]);
});

test.each([
  [{ followsOthers: true }, false, { outcome: 'passed', yes: '50.4', no: '21.6' }, '100'],
  [{}, true, { outcome: 'failed', yes: '49' }, '100'],
  [{}, false, { outcome: 'failed', yes: '49' }, '98'],
])('the association’s two lots, %j, counted among all: %s', async (how, countsExcluded, question, all) => {
  const fields = (lots) => ({
    countsExcluded,
    exclusions: lots.slice(-2).map(({ id }) => ({ lotId: id, reason: 'The association owns it', ...how })),
    questions: [{ text, of: 'all' }],
  });
  expect(await hold(equalLots(100), fields, [49, 'yes'], [21, 'no'])).toMatchObject({
    all,
    questions: [question],
  });
});

test('a quorum is a share of the eligible lots or of all, and can be halved on adjournment', async () => {
  const lots = await setRegister(site, equalLots(100));
  const exclusions = lots.slice(0, 10).map(({ id }) => ({ lotId: id, reason: 'Suspended' }));
  const readNeeded = async (vote) => (await readVote(site, await vote, 'turnout')).needed;
  expect(await readNeeded(openVote(site, { quorum: '30%', exclusions }))).toBe('27');
  expect(await readNeeded(openVote(site, { quorum: '30%', exclusions, countsExcluded: true }))).toBe('30');

  await setRegister(site, equalLots(183));
  const vote = await atMeeting({ quorum: '60%' });
  expect(await readNeeded(vote)).toBe('110');
  const adjournment = { eventId: (await addMeetingTonight(site)).id, quorumTimes: '1/2' };
  for (const press of [1, 2])
    expect([press, await readNeeded(step(site, vote, 'adjourn', adjournment))]).toEqual([press, '55']);
});

test('a tie for the last seat waits for the chair', async () => {
  const questions = [{ text, seats: 2, candidates: ['A', 'B', 'C'] }];
  const { vote, ...result } = await hold(
    equalLots(10),
    { questions },
    [4, ['A', 'B']],
    [4, ['A', 'C']],
    [2, ['B', 'C']],
  );
  expect(result.questions).toMatchObject([
    { outcome: 'tied', elected: ['A'], tied: ['B', 'C'], seatsLeft: 1 },
  ]);

  const rule = (elected) =>
    site.board.post(votePath(vote, 'rulings'), { text: 'By a runoff.', question: 0, elected });
  expect([(await rule(['B', 'C'])).status, (await rule(['A'])).status, (await rule(['C'])).status]).toEqual([
    400, 400, 201,
  ]);
  expect((await readVote(site, vote, 'result')).questions).toMatchObject([
    { outcome: 'elected', elected: ['A', 'C'] },
  ]);
});

test('overvotes are cast, blanks are not, and the chair merges write-ins', async () => {
  const seat = { text, seats: 1, candidates: ['A', 'B'] };
  const twice = (count, answer) => [count, answer, answer, 'yes'];
  const { vote } = await hold(
    equalLots(20),
    { questions: [{ ...seat, by: 'majority' }, seat, { text }] },
    ...[
      twice(9, ['A']),
      twice(5, ['B']),
      twice(1, ['Pat Lee']),
      twice(1, ['P. Lee']),
      twice(2, ['A', 'B']),
      twice(2, []),
    ],
  );
  await step(site, vote, 'rulings', {
    text: 'One person.',
    question: 0,
    merge: { names: ['P. Lee'], into: 'Pat Lee' },
  });
  const { present, questions } = await readVote(site, vote, 'result');
  expect(present).toBe('20');
  expect(questions).toMatchObject([
    {
      outcome: 'failed',
      elected: [],
      cast: '18',
      spoiled: '2',
      blank: '2',
      candidates: [{ votes: '9' }, { votes: '5' }, { name: 'Pat Lee', votes: '2' }],
    },
    { outcome: 'elected', elected: ['A'] },
    { yes: '20' },
  ]);
});
