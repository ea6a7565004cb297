import { everythingIn, getToken } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { hoursFromNow, setClock } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot, sellLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { recipientsAt } from '@cairn/tests/mailings';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addMeeting } from '@cairn/tests/meetings';
import { addOwner } from '@cairn/tests/owners';
import {
  addMeetingTonight,
  addVote,
  checkIn,
  closeAndCount,
  enterBallots,
  equalLots,
  openVote,
  ownerKey,
  readVote,
  setRegister,
  step,
  voteLinkIn,
  voteOnline,
  votePath,
} from '@cairn/tests/votes';
import { beforeEach, expect, test } from 'vitest';
import { issueVoteKeys } from './roll/vote-keys';

const site = useSiteWithMail();
let lots;
beforeEach(async () => void (lots = await setRegister(site, equalLots(4))));

const look = async (client, { id: voteId }, more) =>
  (await client.post('/api/ballots/check', { voteId, ...more })).body;
const post = (vote, path, body = {}) => site.board.post(votePath(vote, path), body);
const seat = { text: 'One seat', seats: 1, candidates: ['Ira Vale', 'Bo Pike'] };

test('opening freezes the questions and the roll, and a second press changes nothing', async () => {
  const vote = await addVote(site, { exclusions: [{ lotId: lots[0].id, reason: 'In arrears' }] });
  const [first, second] = await Promise.all([post(vote, 'open'), post(vote, 'open')]);
  expect([first.status, second.body]).toEqual([200, first.body]);
  const late = await addLot(site);
  await site.board.put(`/api/admin/lots/${lots[1].id}`, { weight: 9 });

  const edit = async (changes) => (await site.board.put(votePath(vote), changes)).status;
  expect([
    await edit({ questions: [{ text: 'Other?' }] }),
    await edit({ ...first.body, closesAt: hoursFromNow(9) }),
  ]).toEqual([409, 200]);
  const enter = async ({ id }) =>
    (await post(vote, 'paper-ballots', { lotId: id, answers: ['yes'] })).body.message;
  expect([await enter(lots[0]), await enter(late)]).toEqual([
    'Lot 1 is excluded from this vote: In arrears',
    'That lot is not on this vote’s roll',
  ]);
  expect(await readVote(site, vote, 'turnout')).toMatchObject({ all: '3' });
  expect((await site.board.delete(votePath(vote))).status).toBe(409);
});

test.each([false, true])(
  'of ballots for one lot at the same moment as each other and the close, those acknowledged count (secret: %s)',
  async (secret) => {
    const owner = await addOwner(site);
    const vote = await openVote(site, { secret });
    const onPaper = ({ id }) => post(vote, 'paper-ballots', { lotId: id, answers: ['no'] });
    const rivals = await Promise.all(
      [1, 2, 3].flatMap(() => [voteOnline(owner, vote, [owner.lot], ['yes']), onPaper(owner.lot)]),
    );
    expect(rivals.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);

    const [late] = await Promise.all([Promise.all(lots.map(onPaper)), post(vote, 'close')]);
    const { questions } = await readVote(site, vote, 'result');
    expect(questions[0].cast).toBe(String(1 + late.filter(({ status }) => status === 201).length));
  },
);

test('a ballot whose answer was lost gets the same receipt, and other answers do not', async () => {
  const owner = await addOwner(site);
  const vote = await openVote(site, { secret: true });
  const { attempt } = await look(owner, vote);
  const send = (answer) => voteOnline(owner, vote, [owner.lot], [answer], { attempt });
  const [first, again] = await Promise.all([send('yes'), send('yes')]);
  expect([again.status, again.body, (await send('no')).status]).toEqual([201, first.body, 409]);
  expect(await closeAndCount(site, vote)).toMatchObject({ questions: [{ yes: '1', no: '0' }] });
});

test('a link votes for its owner’s lots and no others, until the closing time, and reminders pass those who have voted', async () => {
  const [early, late] = [await addOwner(site), await addOwner(site)];
  const vote = await step(site, await addVote(site, { title: 'Paving', closesAt: hoursFromNow(5) }), 'open');
  const tokenOf = async ({ person }) => getToken(voteLinkIn(await site.mail.arrivalAt(person.email)));
  const send = async (who, { lot }) =>
    (await voteOnline(site.visitor, vote, [lot], ['yes'], { token: await tokenOf(who) })).status;
  expect([await send(early, late), await send(early, early)]).toEqual([400, 201]);
  expect((await voteOnline(site.visitor, vote, [late.lot], ['yes'])).status).toBe(404);

  expect([(await post(vote, 'reminders')).body, (await post(vote, 'reminders')).status]).toEqual([
    { mailboxes: 1 },
    409,
  ]);
  await allJobsDone(site);
  expect(recipientsAt(site.mail, 'Reminder to vote: Paving')).toEqual([late.person.email]);
  setClock(hoursFromNow(6));
  expect(await send(late, late)).toBe(409);
});

test('a link ends when the board signs its owner out', async () => {
  const { person } = await addOwner(site);
  const vote = await step(site, await addVote(site), 'open');
  const token = getToken(voteLinkIn(await site.mail.arrivalAt(person.email)));
  expect((await site.visitor.post('/api/ballots/find', { token: token.toLowerCase() })).body).toEqual({
    voteId: vote.id,
  });
  await site.board.delete(`/api/admin/subscribers/${person.id}/sign-ins`);
  await allJobsDone(site);
  expect(await look(site.visitor, vote, { token })).toEqual({ message: 'Vote not found' });
});

test('a proxy given online counts only while its holder is there, and carries over an adjournment with the ballots', async () => {
  const owner = await addOwner(site);
  const vote = await openVote(site, { eventId: (await addMeetingTonight(site)).id, mostProxies: 1 });
  const give = (holderName) =>
    owner.post('/api/proxies', {
      voteId: vote.id,
      lotIds: [owner.lot.id],
      holderName,
      kind: 'directed',
      answers: ['no'],
    });
  await give('Ann');
  await give('owner 2');
  expect(
    (await post(vote, 'proxies', { lotId: lots[3].id, holderName: 'Owner 2', datedOn: '2026-01-01' })).status,
  ).toBe(201);
  expect(
    (await post(vote, 'proxies', { lotId: lots[2].id, holderName: 'Owner 2', datedOn: hoursFromNow(-30) }))
      .status,
  ).toBe(400);
  await enterBallots(site, vote, lots, [1, 'yes']);
  expect(await checkIn(site, vote, ownerKey(lots[1]))).toMatchObject({ lotsPresent: 3 });

  await step(site, vote, 'adjourn', { eventId: (await addMeetingTonight(site)).id });
  expect(await readVote(site, vote, 'turnout')).toMatchObject({ lotsPresent: 1 });
  await checkIn(site, vote, ownerKey(lots[1]));
  expect(await closeAndCount(site, vote)).toMatchObject({
    lotsPresent: 3,
    questions: [{ yes: '1', no: '1' }],
  });
});

test('a proxy serves its meeting’s other votes, without its directions, also after an adjournment', async () => {
  const { id: eventId } = await addMeetingTonight(site);
  const [first, second] = [await openVote(site, { eventId }), await openVote(site, { eventId })];
  const elsewhere = await openVote(site, { eventId: (await addMeetingTonight(site)).id });
  const give = (vote, { id: lotId }, more) =>
    step(site, vote, 'proxies', { lotId, holderName: 'Owner 1', datedOn: dayFromNow(-1), ...more });
  const kinds = async (vote) =>
    (await readVote(site, vote, 'proxies')).map(({ kind, state }) => `${kind} ${state}`);
  await give(first, lots[1]);
  await give(first, lots[2], { kind: 'directed', answers: ['no'] });
  await step(site, first, 'adjourn', { eventId: (await addMeetingTonight(site)).id });
  expect([await kinds(second), await kinds(elsewhere)]).toEqual([['general valid', 'quorum valid'], []]);

  await give(second, lots[2], { kind: 'directed', answers: ['yes'] });
  await step(site, second, 'proxies/revoke', { lotId: lots[1].id });
  for (const vote of [first, second])
    expect(await kinds(vote)).toEqual(['general revoked', 'directed valid']);
});

test('the default closing time moves with the meeting, which cannot be deleted while its vote is open', async () => {
  const { id: eventId } = await addMeetingTonight(site);
  const closesAt = hoursFromNow(5);
  const made = [
    await openVote(site, { eventId, closesAt: undefined }),
    await openVote(site, { eventId, closesAt }),
  ];
  const eventDate = hoursFromNow(24 * 7);
  expect((await site.board.put(`/api/admin/events/${eventId}`, { eventDate, endDate: null })).status).toBe(
    200,
  );
  const [moved, chosen] = await Promise.all(
    made.map(async (vote) => (await site.board.get(votePath(vote))).body),
  );
  expect([moved.closesAt > eventDate, chosen.closesAt]).toEqual([true, made[1].closesAt]);
  expect((await site.board.delete(`/api/admin/events/${eventId}`)).body.message).toMatch(
    /is an open vote of that meeting/,
  );
});

test('the chair rules only on a tie that decides, once, and can take a ruling back', async () => {
  const vote = await openVote(site, { questions: [{ text: 'Pave?' }, { text: 'Amend?', atLeast: '2/3' }] });
  await enterBallots(site, vote, lots, [2, 'yes', 'yes'], [2, 'no', 'no']);
  expect(await closeAndCount(site, vote)).toMatchObject({ questions: [{ isTie: true }, { isTie: false }] });
  const rule = async (more) => (await post(vote, 'rulings', { text: 'So ruled.', ...more })).status;
  const pass = (question) => rule({ question, outcome: 'passed' });
  expect([await pass(0), await pass(0), await pass(1)]).toEqual([201, 201, 400]);
  expect(await readVote(site, vote, 'result')).toMatchObject({
    questions: [{ outcome: 'passed', hasRulings: true }, { outcome: 'failed' }],
    entries: [{ kind: 'ruling' }],
  });
  await rule({ question: 0, takesBack: true });
  expect((await readVote(site, vote, 'result')).questions[0]).toMatchObject({
    outcome: 'failed',
    hasRulings: false,
  });
});

test('a tie that a merge or a recount changes must be settled again, and the record says what happened', async () => {
  lots = await setRegister(site, equalLots(6));
  const vote = await openVote(site, { secret: true, questions: [seat] });
  for (const { id } of lots) await step(site, vote, 'envelopes', { lotId: id });
  await step(site, vote, 'close');
  const count = (votes) =>
    site.board.put(votePath(vote, 'paper-count'), {
      questions: [{ candidates: Object.entries(votes).map(([name, votes]) => ({ name, votes })) }],
    });
  const rule = (decision) => step(site, vote, 'rulings', { text: 'So ruled.', question: 0, ...decision });
  const read = async () => (await readVote(site, vote, 'result')).questions[0];

  const split = { 'Ira Vale': '2', 'Bo Pike': '2', Zed: '1', Zedd: '1' };

  expect((await count({ 'Ira Vale': '2.5', 'Bo Pike': '1.5' })).body.message).toContain('holds 2.5 votes');
  await count({ 'Ira Vale': '3', 'Bo Pike': '3' });
  await rule({ elected: ['Bo Pike'] });
  await count(split);
  expect(await read()).toMatchObject({ outcome: 'tied' });
  await rule({ elected: ['Ira Vale'] });
  await count(split);
  expect(await read()).toMatchObject({ elected: ['Ira Vale'] });
  await rule({ merge: { names: ['Zedd'], into: 'Zed' } });
  expect(await read()).toMatchObject({ outcome: 'tied', tied: ['Ira Vale', 'Bo Pike', 'Zed'] });

  expect((await readVote(site, vote, 'entries')).map(({ text }) => text)).toEqual([
    'This no longer applies, because the count changed. Question 1: the tie is settled for Bo Pike. So ruled.',
    expect.stringMatching(/^Question 1. The earlier count was .*Ira Vale: 3/),
    expect.stringMatching(/^This no longer applies.*settled for Ira Vale/),
    'Question 1: votes for Zedd count for Zed. So ruled.',
  ]);
});

test('a roll that was frozen after a mistaken sale is corrected, on the record', async () => {
  const owner = await addOwner(site, { name: 'Jasper Kettle' });
  const [lotId, on] = [owner.lot.id, dayFromNow(-1)];
  await sellLot(site, owner.lot, on, { name: 'June Okoro' });
  const vote = await openVote(site);
  const correct = (name = 'Jasper Kettle') =>
    post(vote, 'corrections', { lotId, owners: [name], reason: 'Wrong lot' });
  const listOthers = async () =>
    (await readVote(site, vote, 'roll')).flatMap((lot) => lot.registerOwners ?? []);
  expect([await listOthers(), (await correct()).status]).toEqual([[], 409]);

  await site.board.post(`/api/admin/lots/${lotId}/transfer/undo`, { on });
  expect(await listOthers()).toEqual(['Jasper Kettle']);
  expect((await correct('Ada Lund')).body.message).toContain('now gives lot');
  expect((await correct()).body.text).toContain('were corrected to Jasper Kettle: Wrong lot');
  await allJobsDone(site);
  expect(site.mail.received).toContainEqual(
    expect.objectContaining({
      subject: `Your ballot: ${vote.title}`,
      envelope: expect.objectContaining({ to: [owner.person.email] }),
    }),
  );
  expect(await listOthers()).toEqual([]);
  expect((await voteOnline(owner, vote, [owner.lot], ['yes'])).status).toBe(201);
});

test.each([
  { secret: false, way: 'online', status: 201, lotsVoted: 0 },
  { secret: true, way: 'envelope', status: 201, lotsVoted: 0 },
  { secret: true, way: 'online', status: 409, lotsVoted: 1 },
])(
  'correcting the roll sets aside the wrong owner’s ballot, where it can: %o',
  async ({ secret, way, ...after }) => {
    const owner = await addOwner(site, { name: 'Jasper Kettle' });
    const [lotId, on] = [owner.lot.id, dayFromNow(-1)];
    await sellLot(site, owner.lot, on, { name: 'June Okoro' });
    const vote = await openVote(site, { secret });
    const [buyerId] = await site
      .database('content.vote_owners')
      .where({ voteId: vote.id, lotId })
      .pluck('subscriberId');
    const [token] = await issueVoteKeys(site.database, vote.id, [[buyerId]]);
    if (way === 'online') await voteOnline(site.visitor, vote, [owner.lot], ['yes'], { token });
    else await step(site, vote, 'envelopes', { lotId });
    expect((await readVote(site, vote, 'turnout')).lotsVoted).toBe(1);
    await site.board.post(`/api/admin/lots/${lotId}/transfer/undo`, { on });

    const { status } = await post(vote, 'corrections', {
      lotId,
      owners: ['Jasper Kettle'],
      reason: 'Wrong lot',
    });
    expect({ status, lotsVoted: (await readVote(site, vote, 'turnout')).lotsVoted }).toEqual(after);
  },
);

test('taking one of two owners off the roll leaves the lot’s ballot', async () => {
  const owner = await addOwner(site, { name: 'Jasper Kettle' });
  const vote = await openVote(site);
  await voteOnline(owner, vote, [owner.lot], ['yes']);
  await site.database('content.vote_owners').insert({
    voteId: vote.id,
    lotId: owner.lot.id,
    key: 'extra',
    ownerName: 'Not an owner',
    tiedAt: new Date(),
  });

  await step(site, vote, 'corrections', { lotId: owner.lot.id, owners: ['Jasper Kettle'], reason: 'A slip' });
  expect((await readVote(site, vote, 'turnout')).lotsVoted).toBe(1);
});

test('no merge or recount gives a name more votes than there are envelopes, and what was not seen is not sealed', async () => {
  const vote = await openVote(site, { secret: true, questions: [{ ...seat, seats: 2 }] });
  for (const { id } of lots) await step(site, vote, 'envelopes', { lotId: id });
  await step(site, vote, 'close');
  async function count(own) {
    const candidates = [
      { name: 'Ira Vale', votes: own },
      { name: 'Ira Veil', votes: '2' },
    ];
    return (await site.board.put(votePath(vote, 'paper-count'), { questions: [{ cast: '4', candidates }] }))
      .status;
  }
  const merge = { names: ['Ira Veil'], into: 'ira vale' };
  const rule = async () => (await post(vote, 'rulings', { text: 'One person.', question: 0, merge })).status;
  const seal = async (entries) => (await post(vote, `seal?entries=${entries}`)).status;

  expect([await count('3'), await rule()]).toEqual([200, 409]);
  expect([await count('2'), await rule(), await count('3')]).toEqual([200, 201, 409]);
  expect([await seal(0), await seal(2)]).toEqual([409, 200]);
  expect((await readVote(site, vote, 'result')).questions[0].candidates[0]).toMatchObject({
    name: 'Ira Vale',
    votes: '4',
  });
});

test('a vote is not adjourned to an earlier meeting, and a late ballot is told so', async () => {
  const [owner, earlier] = [await addOwner(site), await addMeetingTonight(site)];
  const vote = await openVote(site, {
    eventId: (await addMeetingTonight(site, { eventDate: hoursFromNow(200) })).id,
  });

  expect((await post(vote, 'adjourn', { eventId: earlier.id })).body.fields.eventId).toContain(
    'comes before',
  );
  await step(site, vote, 'close');
  expect((await voteOnline(owner, vote, [owner.lot], ['yes'])).body.message).toContain('came too late');
});

test('check-ins that arrive twice or out of order lose and double nothing', async () => {
  const vote = await openVote(site, { eventId: (await addMeetingTonight(site)).id });
  const change = (lot, isPresent, hours) => ({ key: ownerKey(lot), isPresent, at: hoursFromNow(hours) });
  const late = { changes: [change(lots[0], true, -2), change(lots[1], true, -2), change(lots[1], true, -2)] };
  await post(vote, 'check-ins', { changes: [change(lots[0], false, -1)] });
  await Promise.all([post(vote, 'check-ins', late), post(vote, 'check-ins', late)]);
  const { attendees } = await readVote(site, vote, 'door');
  expect(attendees.filter(({ isPresent }) => isPresent).map(({ name }) => name)).toEqual(['Owner 2']);
});

test('envelopes are counted apart, and the sealed result can be recounted from the published list', async () => {
  const owner = await addOwner(site);
  const vote = await openVote(site, { secret: true, questions: [{ text: 'Pave?' }, seat] });
  const [{ receipt }] = (await voteOnline(owner, vote, [owner.lot], ['yes', ['=Pat']])).body;
  for (const { id } of lots) await step(site, vote, 'envelopes', { lotId: id });
  await step(site, vote, 'corrections', { lotId: lots[3].id, reason: 'Wrong lot' });
  expect((await site.board.get(votePath(vote, 'result'))).status).toBe(409);
  expect(await closeAndCount(site, vote)).toMatchObject({ questions: [] });
  expect((await site.board.put(votePath(vote, 'paper-count'), { questions: [{}, {}] })).body.message).toBe(
    'Question 1: give its totals, even if they are 0',
  );
  expect([(await post(vote, 'seal')).status, (await look(owner, vote)).result]).toEqual([409, null]);

  const count = (yes) =>
    site.board.put(votePath(vote, 'paper-count'), {
      questions: [{ yes, no: 1 }, { candidates: [{ name: 'Bo Pike', votes: 2 }] }],
    });
  expect((await count(3)).body.message).toBe('Question 1: that is 4 votes, and the envelopes hold 3');
  await count(2);
  await step(site, vote, 'seal');
  expect((await count(1)).status).toBe(409);
  await step(site, vote, 'amendments', { text: 'Bo Pike declined the seat.' });

  expect(await look(owner, vote, { receipt: receipt.toLowerCase() })).toMatchObject({
    found: ['yes', ['=Pat']],
    result: {
      questions: [
        { yes: '3', no: '1' },
        { elected: ['Bo Pike'], blank: '1' },
      ],
      entries: [{ kind: 'amendment' }],
    },
  });
  expect((await owner.get(`/api/votes/${vote.id}/ballots`)).text.split('\r\n').slice(1)).toEqual([
    `${receipt},1,yes,'=Pat`,
    '"Envelopes, counted by the tellers",,"yes: 2; no: 1; abstain: 0; blank: 0; cast: 3","Bo Pike: 2; spoiled: 0; blank: 1; cast: 2"',
    '',
  ]);
  expect((await site.visitor.get(`/api/votes/${vote.id}/ballots`)).status).toBe(404);
});

test('a sealed result goes into the minutes once, beside another vote’s with the same words', async () => {
  const vote = await openVote(site, {
    questions: [{ text: 'Pave?' }, { text: 'The budget', standsUnlessRejected: true }, seat],
  });
  await enterBallots(site, vote, lots, [2, 'yes', 'no', ['Ira Vale']]);
  await step(site, vote, 'close');
  await step(site, vote, 'seal');
  const { id: meetingNoteId } = await addMeeting(site);
  for (const press of [1, 2]) await step(site, vote, `minutes?press=${press}`, { meetingNoteId });
  const again = await openVote(site, { questions: [{ text: 'Pave?' }] });
  await enterBallots(site, again, lots, [1, 'no']);
  for (const name of ['close', 'seal']) await step(site, again, name);
  await step(site, again, 'minutes', { meetingNoteId });
  expect(
    (await site.board.get(`/api/meeting-notes/${meetingNoteId}/proceedings`)).body.motions,
  ).toMatchObject([
    { wording: 'Pave?', outcome: 'carried', votesFor: 2, votesAgainst: 0 },
    { wording: 'The budget\nIt stands: 2 votes to reject, 0 to accept, 0 abstaining.', outcome: 'carried' },
    { wording: 'One seat\nElected: Ira Vale. Votes: Ira Vale 2, Bo Pike 0.', outcome: 'carried' },
    { wording: 'Pave?', outcome: 'failed' },
  ]);
});

test.each([
  ['equal', ['1', '1', '1']],
  ['unequal', ['1', '2', '1/3']],
])('the database cannot tie a secret ballot to its lot, with %s weights', async (_, weights) => {
  const owners = [];
  await setRegister(site, equalLots(1));
  for (const weight of weights) owners.push(await addOwner(site, {}, { weight }));
  const vote = await openVote(site, { secret: true, questions: [seat] });
  await allJobsDone(site);
  const snapshot = async () =>
    JSON.parse(await everythingIn(site, ['content', 'runtime', 'identity', 'documents'])).flat();
  const before = new Set((await snapshot()).map((row) => JSON.stringify(row)));

  const marks = [];
  for (const [index, owner] of owners.entries()) {
    const [answers, key] = [[[`Writein${index}`]], { 'Idempotency-Key': crypto.randomUUID() }];
    const { attempt } = await look(owner, vote);
    const body = { voteId: vote.id, lotId: owner.lot.id, lotIds: [owner.lot.id], answers, attempt };
    const answer = await (index === 0
      ? site.board.post(votePath(vote, 'paper-ballots'), body, key)
      : owner.post('/api/ballots', body, key));
    marks.push(`Writein${index}`, attempt, ...(index === 0 ? [] : [answer.body[0].receipt]));
  }
  await allJobsDone(site);

  // All that voting left behind is the box and a mark on each lot.
  const added = (await snapshot()).filter(
    (row) => !before.has(JSON.stringify(row)) && (row.voteId || !row.seenAt),
  );
  const [box, ...others] = added.toSorted((a, b) => Boolean(b.ballots) - Boolean(a.ballots));
  expect(others.filter(({ voteId }) => voteId)).toMatchObject(
    owners.map(() => ({ answers: null, receipt: null, votedAt: expect.any(String) })),
  );
  expect(marks.filter((mark) => JSON.stringify(others).includes(mark))).toEqual([]);
  expect(
    others.filter(({ kind, type, fingerprint }) => kind ?? fingerprint ?? /vote|ballot/.exec(type ?? '')),
  ).toEqual([]);
  expect(Object.keys(box)).toEqual(['voteId', 'ballots', 'totals']);
  expect(box.ballots).toEqual(box.ballots.toSorted());
  const ballots = box.ballots.map((ballot) => JSON.parse(ballot));
  expect(ballots.map(([receipt, , ...rest]) => [receipt.length, rest])).toEqual(
    owners.map(() => [14, [weights[1] === '1' ? '1' : null]]),
  );
  expect((await look(createClient(site.url), vote)).message).toBe('Vote not found');
});
