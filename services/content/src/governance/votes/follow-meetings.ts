import { ApiError } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { events, findReplacements, type DateChanges } from '../../calendar';
import { allVotes, votes, type VoteRow } from './roll/votes.table';
import { toEndOfDay } from './votes.store';

/** Votes go with a meeting that moves or is replaced, and an open one keeps its meeting on the calendar. */
export async function moveVotes(writer: Writer, changes: DateChanges) {
  const { transaction } = writer;
  const held = await allVotes(transaction).whereNotNull('eventId').pluck<string[]>('eventId');
  if (held.length === 0) return;
  const occupied = new Set(held);
  for (const [from, to] of await findReplacements(transaction, changes, occupied))
    await allVotes(transaction).where({ eventId: from }).update({ eventId: to.id });

  const unclosed = await transaction({ vote: votes.name })
    .join({ event: events.name }, 'event.id', 'vote.eventId')
    .whereNull('vote.deletedAt')
    .whereIn('state', ['draft', 'open'])
    .select<(VoteRow & { eventDate: string; goneAt: string | null })[]>('vote.*', 'eventDate', {
      goneAt: 'event.deletedAt',
    });
  for (const { id, title, state, closesAt, closesWithMeeting, eventDate, goneAt } of unclosed) {
    if (goneAt && state === 'open')
      throw new ApiError(
        409,
        `“${title}” is an open vote of that meeting. Adjourn, close or cancel it first.`,
      );
    if (closesWithMeeting && closesAt !== toEndOfDay(eventDate))
      await writer.update(votes, { where: { id }, set: { closesAt: toEndOfDay(eventDate) } });
  }
}
