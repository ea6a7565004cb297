import { isDeepStrictEqual } from 'node:util';
import {
  ApiError,
  badInput,
  DAY_MS,
  toInstant,
  toLocalDate,
  type NewVote,
  type VoteChanges,
} from '@cairn/contracts';
import { countRows, write, type Caller, type Database } from '@cairn/runtime';
import { visibleEvents, type EventRow } from '../../calendar';
import { lots } from '../../people';
import { requireState, votes, type VoteRow } from './roll/votes.table';

const DEFAULT_DAYS = 30;

export async function getMeeting(database: Database, id: string) {
  const event = await visibleEvents(database, { audience: 'owners' })
    .where({ id })
    .first<EventRow | undefined>();
  if (!event) throw badInput({ eventId: 'That meeting is not on the calendar, or owners cannot see it' });
  return event;
}

export const toEndOfDay = (time: string | number) => toInstant(toLocalDate(time), 'end of day') as string;

async function check(database: Database, vote: Partial<VoteRow>) {
  if (vote.secret && vote.allowsReplacing)
    throw badInput({
      allowsReplacing: 'A secret ballot cannot be replaced, since nobody can tell which one it is',
    });
  if (vote.followsSales && vote.recordOn)
    throw badInput({ recordOn: 'A vote that passes to buyers has no record date' });
  const needsQuorum = vote.questions?.some(
    (question) =>
      question.type === 'motion' &&
      !question.quorum &&
      [question, question.and, question.or].some((test) => test?.of === 'quorum'),
  );
  if (needsQuorum && !vote.quorum)
    throw badInput({ quorum: 'A question counts a share of the quorum, so set one' });
  const ids = (vote.exclusions ?? []).map(({ lotId }) => lotId);
  if ((await countRows(database(lots.name).whereRaw('id = any(?)', [ids]))) < ids.length)
    throw badInput({ exclusions: 'An excluded lot is not in the register, or is listed twice' });
}

export function createVoteStore(database: Database) {
  return {
    create: (caller: Caller, fields: NewVote) =>
      write(database, caller, async (writer) => {
        await check(writer.transaction, fields);
        const meeting = fields.eventId && (await getMeeting(writer.transaction, fields.eventId));
        const closesAt =
          fields.closesAt ?? toEndOfDay(meeting ? meeting.eventDate : Date.now() + DEFAULT_DAYS * DAY_MS);
        return writer.create(votes, { ...fields, closesAt, closesWithMeeting: !fields.closesAt });
      }),

    update: (caller: Caller, id: string, { updatedAt, ...changes }: VoteChanges) =>
      write(database, caller, async (writer) => {
        const before = requireState(await writer.lock(votes, { id }), 'draft', 'open');
        const changed = Object.entries(changes).filter(
          ([field, value]) =>
            value !== undefined && !isDeepStrictEqual(value, before[field as keyof VoteRow]),
        );
        const set: Partial<VoteRow> = Object.fromEntries(changed);
        if (before.state === 'open' && changed.some(([field]) => field !== 'closesAt'))
          throw new ApiError(
            409,
            'This vote is open, so only its closing time can change. To change more, cancel it and start another.',
          );
        if (before.state === 'draft') await check(writer.transaction, { ...before, ...set });
        const meeting = set.eventId && (await getMeeting(writer.transaction, set.eventId));
        if (set.closesAt) set.closesWithMeeting = false;
        else if (meeting && before.closesWithMeeting) set.closesAt = toEndOfDay(meeting.eventDate);
        return writer.update(votes, { where: { id }, seenAt: updatedAt, set });
      }),

    remove: (caller: Caller, id: string) =>
      write(database, caller, async (writer) => {
        if ((await writer.lock(votes, { id })).state !== 'draft')
          throw new ApiError(
            409,
            'A vote that has been opened is on record for good. An open one can be cancelled.',
          );
        await writer.remove(votes, { id });
      }),
  };
}
