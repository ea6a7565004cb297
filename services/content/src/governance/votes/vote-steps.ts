import {
  ApiError,
  badInput,
  formatEventDays,
  fullName,
  toLocalDate,
  VOTE_MAILING,
  type Adjournment,
  type VoteState,
} from '@cairn/contracts';
import { groupBy, write, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import { stopMailings } from '../../people';
import { openBox } from './ballots/ballot-box';
import { castBallots } from './ballots/cast';
import { countVote } from './ballots/result';
import { scaleShare } from './counting/fractions';
import { toTurnout } from './proxies/door';
import { findMeeting, loadRoll } from './proxies/presence';
import { freezeOwners, freezeRoll, rollOf } from './roll/roll';
import { addEntry, listEntries, requireState, votes, type VoteRow } from './roll/votes.table';
import { mailVoters } from './vote-mail';
import { getMeeting, toEndOfDay } from './votes.store';

const now = () => new Date().toISOString();

function requireTimeLeft(closesAt: string) {
  if (closesAt <= now()) throw badInput({ closesAt: 'The closing time has passed. Choose a later one' });
}

/** Directed proxies vote by themselves, if their holders came. Then who was present is fixed. */
async function settleRoll({ transaction }: Writer, vote: VoteRow) {
  const { roll, present } = await loadRoll(transaction, vote);
  for (const { lotId, way, proxy } of roll)
    if (!way && proxy?.answers && present.has(proxy.holderKey))
      await castBallots(transaction, vote, { lotIds: [lotId], answers: proxy.answers, way: 'proxy' });
  for (const [presence, lots] of groupBy(roll, (lot) => lot.presence))
    await rollOf(transaction, vote.id)
      .whereRaw('"lotId" = any(?)', [lots.map(({ lotId }) => lotId)])
      .update({ presence });
  if (vote.followsSales) await freezeOwners(transaction, vote);
}

export function createVoteSteps(database: Database) {
  /** A second press finds the step taken, and changes nothing. */
  const step = (
    caller: SignedInCaller,
    id: string,
    [from, to]: [VoteState, VoteState],
    work: (writer: Writer, vote: VoteRow) => Promise<Partial<VoteRow>>,
  ) =>
    write(database, caller, async (writer) => {
      const vote = await writer.lock(votes, { id });
      if (vote.state === to) return vote;
      const set = await work(writer, requireState(vote, from));
      return writer.update(votes, { where: { id }, set: { ...set, state: to } });
    });

  return {
    open: (caller: SignedInCaller, id: string, notify = true) =>
      step(caller, id, ['draft', 'open'], async (writer, vote) => {
        requireTimeLeft(vote.closesAt);
        if (vote.eventId) await getMeeting(writer.transaction, vote.eventId);
        const roll = await freezeRoll(writer.transaction, vote);
        if (vote.secret) await openBox(writer.transaction, vote, roll);
        if (notify) await mailVoters(writer, { ...vote, state: 'open' });
        return {
          openedAt: now(),
          recordOn: vote.followsSales ? null : (vote.recordOn ?? toLocalDate(Date.now())),
        };
      }),

    close: (caller: SignedInCaller, id: string) =>
      step(caller, id, ['open', 'closed'], async (writer, vote) => {
        await settleRoll(writer, vote);
        await stopMailings(writer.transaction, VOTE_MAILING, id);
        return { closedAt: now() };
      }),

    /** Once there is a result, only an entry changes it. */
    seal: (caller: SignedInCaller, id: string, entriesSeen?: number) =>
      step(caller, id, ['closed', 'sealed'], async ({ transaction }, vote) => {
        if (entriesSeen !== undefined && entriesSeen !== (await listEntries(transaction, id)).length)
          throw new ApiError(
            409,
            'There has been a ruling or a recount since you looked. Check the result again.',
          );
        const sealedResult = await countVote(transaction, vote);
        return { sealedResult, sealedAt: now(), sealedBy: fullName(caller.actor) };
      }),

    cancel: (caller: SignedInCaller, id: string, text: string) =>
      step(caller, id, ['open', 'cancelled'], async (writer, vote) => {
        await addEntry(writer, caller, { voteId: id, kind: 'cancellation', text });
        await stopMailings(writer.transaction, VOTE_MAILING, id);
        if (vote.followsSales) await freezeOwners(writer.transaction, vote);
        return { closedAt: now() };
      }),

    /** Ballots and proxies stay. Who was in the room does not. */
    adjourn: (caller: SignedInCaller, id: string, { eventId, quorumTimes, ...given }: Adjournment) =>
      write(database, caller, async (writer) => {
        const vote = requireState(await writer.lock(votes, { id }), 'open');
        if (vote.eventId === eventId) return vote;
        if (!vote.eventId)
          throw new ApiError(409, 'This vote belongs to no meeting. Change its closing time instead.');
        const meeting = await getMeeting(writer.transaction, eventId);
        const first = await findMeeting(writer.transaction, vote);
        if (first && meeting.eventDate < first.eventDate)
          throw badInput({ eventId: `That comes before this vote’s meeting, on ${formatEventDays(first)}` });
        const { closesAt = toEndOfDay(meeting.eventDate) } = given;
        requireTimeLeft(closesAt);
        const lower = (quorum: string | null) =>
          quorum && quorumTimes ? scaleShare(quorum, quorumTimes) : quorum;
        const quorum = given.quorum ?? lower(vote.quorum);
        const { present, all } = toTurnout(vote, await loadRoll(writer.transaction, vote));
        const lowered =
          quorum === vote.quorum ? '' : ` The quorum goes from ${vote.quorum ?? 'none'} to ${quorum}.`;
        const text = `With ${present} of ${all} votes present${first ? ` for ${formatEventDays(first)}` : ''}, it was adjourned to ${formatEventDays(meeting)}.${lowered}`;
        await addEntry(writer, caller, { voteId: id, kind: 'adjournment', text });
        const questions = vote.questions.map((question) => ({ ...question, quorum: lower(question.quorum) }));
        const moved = {
          closesWithMeeting: !given.closesAt,
          adjournedFromId: vote.adjournedFromId ?? vote.eventId,
        };
        return writer.update(votes, {
          where: { id },
          set: { ...moved, eventId, closesAt, quorum, questions },
        });
      }),
  };
}
