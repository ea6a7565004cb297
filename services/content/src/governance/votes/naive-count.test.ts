import { dayFromNow } from '@cairn/tests/meeting-notices';
import { useSite } from '@cairn/tests/site';
import {
  addMeetingTonight,
  closeAndCount,
  openVote,
  ownerKey,
  setRegister,
  votePath,
} from '@cairn/tests/votes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toHolderKey } from './proxies/proxies.store';

const site = useSite();

// The naive count shares no code with the product. It works in sixtieths of a vote, which are whole numbers.
const WEIGHTS = { 1: 60, 2: 120, 0.1: 6, 0.2: 12, 0.3: 18, '1/3': 20 };
const SHARES = { '1/2': [1, 2], '2/3': [2, 3], '20%': [1, 5], '34%': [17, 50] };
const [HOLDERS, NAMES] = [
  ['ann', 'bo'],
  ['A', 'B', 'C'],
];

const oneOf = (values) => fc.constantFrom(...values);
const lotIndex = fc.nat(7);
const answers = fc.tuple(
  oneOf(['yes', 'yes', 'no', 'abstain', null]),
  oneOf(['yes', 'no', 'no', null]),
  fc.subarray([...NAMES, 'Write In']),
);
const happening = fc.oneof(
  fc.record({ what: fc.constant('ballot'), lot: lotIndex, answers, replaces: fc.boolean() }),
  fc.record({ what: fc.constant('ballot'), lot: lotIndex, answers, byProxy: fc.constant(true) }),
  fc.record({
    what: fc.constant('proxy'),
    lot: lotIndex,
    holder: oneOf(HOLDERS),
    age: oneOf([1, 2, 400]),
    kind: oneOf(['general', 'directed', 'quorum']),
    answers,
  }),
  fc.record({
    what: fc.constant('door'),
    who: fc.oneof(lotIndex, oneOf(HOLDERS), oneOf(HOLDERS)),
    isPresent: oneOf([true, true, true, false]),
  }),
  { weight: 1, arbitrary: fc.record({ what: oneOf(['revoke', 'ballot']), lot: lotIndex, answers }) },
);
const scenario = fc.record({
  lots: fc.array(
    fc.record({ weight: oneOf(Object.keys(WEIGHTS)), isExcluded: oneOf([false, false, false, false, true]) }),
    { minLength: 7, maxLength: 7 },
  ),
  areEqual: fc.boolean(),
  manner: oneOf(['open', 'replaceable', 'secret']),
  countsExcluded: fc.boolean(),
  quorum: oneOf(Object.keys(SHARES)),
  motion: fc.record({
    of: oneOf(['cast', 'present', 'all']),
    sign: oneOf(['moreThan', 'atLeast']),
    share: oneOf(Object.keys(SHARES)),
  }),
  election: fc.record({ seats: oneOf([1, 2]), by: oneOf(['plurality', 'majority']) }),
  happenings: fc.array(happening, { minLength: 10, maxLength: 30 }),
});

/** Plays the evening through, and answers each lot's ballot and whether it was present. */
function play(lots, { happenings, manner }) {
  const room = new Set();
  const state = lots.map((lot) => ({ ...lot, ballot: null, proxies: [], wasRevoked: false }));
  function findProxy({ proxies, wasRevoked }) {
    const newest = proxies.filter(({ age }) => proxies.every((other) => other.age >= age));
    return !wasRevoked && newest.length === 1 && newest[0].age < 300 && room.has(newest[0].holder)
      ? newest[0]
      : null;
  }
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  for (const { what, who, isPresent, ...event } of happenings) {
    const lot = state[event.lot];
    if (what === 'door') room[isPresent ? 'add' : 'delete'](who);
    else if (lot.isExcluded) continue;
    else if (what === 'revoke') lot.wasRevoked ||= lot.proxies.length > 0 && !lot.byProxy;
    else if (what === 'proxy') {
      const directions = event.kind === 'directed' && manner !== 'secret' ? event.answers : null;
      const proxy = { holder: event.holder, age: event.age, kind: event.kind, directions };
      if (!lot.ballot && !lot.proxies.some((other) => same(other, proxy))) lot.proxies.push(proxy);
    } else if (event.byProxy) {
      const proxy = findProxy(lot);
      if (
        !lot.ballot &&
        proxy &&
        proxy.kind !== 'quorum' &&
        same(proxy.directions ?? event.answers, event.answers)
      )
        Object.assign(lot, { ballot: event.answers, byProxy: true });
    } else if (!lot.ballot || (event.replaces && manner === 'replaceable'))
      Object.assign(lot, { ballot: event.answers, byProxy: false });
  }
  return state.map((lot, index) => ({
    ...lot,
    isPresent: !lot.isExcluded && Boolean(lot.ballot || room.has(index) || findProxy(lot)),
    ballot: lot.ballot ?? findProxy(lot)?.directions,
  }));
}

function countNaively(lots, given) {
  const played = play(lots, given);
  const total = (test) => played.filter(test).reduce((sum, { weight }) => sum + WEIGHTS[weight], 0);
  const [all, present] = [
    total((lot) => given.countsExcluded || !lot.isExcluded),
    total((lot) => lot.isPresent),
  ];
  const quorumMet = present * SHARES[given.quorum][1] >= all * SHARES[given.quorum][0];

  const [yes, no] = ['yes', 'no'].map((answer) => total(({ ballot }) => ballot?.[0] === answer));
  const [top, bottom] = SHARES[given.motion.share];
  const margin = yes * bottom - top * { cast: yes + no, present, all }[given.motion.of];
  const isPassed = yes > 0 && (margin > 0 || (margin === 0 && given.motion.sign === 'atLeast'));

  const { seats, by } = given.election;
  const cast = total(({ ballot }) => ballot?.[2].length > 0);
  const votesFor = (name) => total(({ ballot }) => ballot?.[2].length <= seats && ballot[2].includes(name));
  const running = [...NAMES, 'Write In'].filter(
    (name) => votesFor(name) > (by === 'majority' ? cast / 2 : 0),
  );
  const elected = running.filter(
    (name) => running.filter((other) => votesFor(other) >= votesFor(name)).length <= seats,
  );
  const filled =
    elected.length < Math.min(seats, running.length) ? 'tied' : elected.length > 0 ? 'elected' : 'failed';
  return {
    quorumMet,
    totals: [present, yes, no, cast],
    elected: quorumMet ? elected.sort() : [],
    outcomes: [
      quorumMet ? (isPassed ? 'passed' : 'failed') : 'no-quorum',
      total(({ ballot }) => ballot?.[1] === 'no') * 2 > all ? 'failed' : 'passed',
      quorumMet ? filled : 'no-quorum',
    ],
  };
}

async function countOnSite(given, { happenings, manner, motion, election, quorum, countsExcluded }) {
  const lots = await setRegister(site, given);
  const vote = await openVote(site, {
    ...{ quorum, countsExcluded, secret: manner === 'secret', allowsReplacing: manner === 'replaceable' },
    eventId: (await addMeetingTonight(site)).id,
    exclusions: lots
      .filter((_, index) => given[index].isExcluded)
      .map(({ id }) => ({ lotId: id, reason: 'Suspended' })),
    questions: [
      { text: 'Motion', of: motion.of, [motion.sign]: motion.share },
      { text: 'Budget', standsUnlessRejected: true },
      { text: 'Seats', ...election, candidates: NAMES },
    ],
  });
  for (const { what, lot, who, isPresent, holder, age, ...fields } of happenings) {
    const lotId = lots[lot]?.id;
    const [path, body] = {
      door: () => [
        'check-ins',
        { changes: [{ key: lots[who] ? ownerKey(lots[who]) : toHolderKey(who), isPresent }] },
      ],
      revoke: () => ['proxies/revoke', { lotId }],
      proxy: () => [
        'proxies',
        {
          lotId,
          holderName: holder,
          datedOn: dayFromNow(-age),
          ...fields,
          ...(vote.secret && { answers: undefined }),
        },
      ],
      ballot: () => ['paper-ballots', { lotId, ...fields }],
    }[what]();
    expect((await site.board.post(votePath(vote, path), body)).status).toBeOneOf([200, 201, 204, 409]);
  }
  const { quorumMet, present, questions } = await closeAndCount(site, vote);
  const toSixtieths = (votes) => Math.round(votes.split('/').reduce((top, bottom) => top / bottom) * 60);
  return {
    quorumMet,
    totals: [present, questions[0].yes, questions[0].no, questions[2].cast].map(toSixtieths),
    elected: questions[2].elected.toSorted(),
    outcomes: questions.map(({ outcome }) => outcome),
  };
}

test('the count agrees with a naive one over random rolls, proxies and ballots', async () => {
  const seen = new Set();
  for (const given of fc.sample(scenario, { seed: 1854, numRuns: Number(process.env.FUZZ_RUNS ?? 40) })) {
    const lots = [{ weight: '1' }, ...given.lots].map((lot) =>
      given.areEqual ? { ...lot, weight: '1' } : lot,
    );
    const expected = countNaively(lots, given);
    expect(await countOnSite(lots, given), JSON.stringify(given)).toEqual(expected);
    for (const outcome of expected.outcomes) seen.add(outcome);
  }
  expect([...seen].sort()).toEqual(['elected', 'failed', 'no-quorum', 'passed', 'tied']);
}, 300_000);
