import { expect } from 'vitest';
import { addEvent, created, hoursFromNow } from './factories';
import { listLots } from './lots';

export const votePath = ({ id }, rest = '') => `/api/admin/votes/${id}${rest && `/${rest}`}`;

export const addVote = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/votes', {
      title: 'Annual vote',
      questions: [{ text: 'Pave the road?' }],
      ...fields,
    }),
  );

/** Takes one step, such as 'open', and fails if it is refused. */
export async function step({ board }, vote, name, body = {}) {
  const answer = await board.post(votePath(vote, name), body);
  expect({ name, problem: answer.body?.message, isTaken: answer.status < 300 }).toEqual({
    name,
    isTaken: true,
  });
  return answer.body;
}

export const openVote = async (site, fields) => step(site, await addVote(site, fields), 'open?notify=false');

export const addMeetingTonight = (site, fields = {}) =>
  addEvent(site, {
    title: 'Annual meeting',
    eventType: 'board-meeting',
    eventDate: hoursFromNow(30),
    ...fields,
  });

export const readVote = async ({ board }, vote, rest) => (await board.get(votePath(vote, rest))).body;

export async function closeAndCount(site, vote) {
  await step(site, vote, 'close');
  return readVote(site, vote, 'result');
}

/** Makes the register these lots and no others. Each is `{ weight?, owner? }`, and they are numbered from 1. */
export async function setRegister(site, given) {
  const { database } = site;
  await database('content.lots').update({ deletedAt: new Date() });
  const lots = given.map(({ weight = '1' }, index) => ({
    id: crypto.randomUUID(),
    number: String(index + 1),
    weight,
  }));
  const names = given.map(({ owner }, index) => owner ?? `Owner ${index + 1}`);
  const people = new Map(names.map((name) => [name, crypto.randomUUID()]));
  await database('content.lots').insert(lots);
  await database('content.subscribers').insert(
    [...people].map(([name, id]) => ({ id, name, status: 'no-email' })),
  );
  await database('content.lot_ties').insert(
    lots.map(({ id }, index) => ({ lotId: id, subscriberId: people.get(names[index]), role: 'owner' })),
  );
  return listLots(site);
}

export const equalLots = (count) => Array(count).fill({});

/** Enters paper ballots for the next lots. Each of `piles` is `[count, ...answers]`. Returns the lots that are left. */
export async function enterBallots(site, vote, lots, ...piles) {
  const ballots = piles.flatMap(([count, ...answers]) => Array(count).fill(answers));
  await Promise.all(
    ballots.map((answers, index) => step(site, vote, 'paper-ballots', { lotId: lots[index].id, answers })),
  );
  return lots.slice(ballots.length);
}

export const checkIn = (site, vote, ...keys) =>
  step(site, vote, 'check-ins', { changes: keys.map((key) => ({ key, isPresent: true })) });

export const ownerKey = (lot) => lot.people[0].id;

export const voteOnline = (client, { id: voteId }, lots, answers, more = {}) =>
  client.post('/api/ballots', { voteId, lotIds: lots.map(({ id }) => id), answers, ...more });

export const voteLinkIn = ({ text }) => /\S+\/votes\/\S+token=[\w-]+/.exec(text)[0];
