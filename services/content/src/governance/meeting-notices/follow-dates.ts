import type { Writer } from '@cairn/runtime';
import {
  events,
  findReplacements,
  moveAgenda,
  moveTiming,
  type DateChanges,
  type DateDependent,
} from '../../calendar';
import { rewriteRows, type ZoneChange } from '../../core';
import { narrowAnnouncement } from '../../publishing';
import { meetingNotices, type NoticeRow } from './meeting-notices.table';

/** When one date replaces another, the agenda and the notices go with it. */
export async function moveAgendasAndNotices({ transaction }: Writer, changes: DateChanges) {
  const { displaced, addedIds } = changes;
  if (displaced.length === 0 || addedIds.size === 0) return;
  const occupied = new Set(
    await transaction(events.name)
      .whereRaw('id = any(?)', [[...displaced.map(({ id }) => id), ...addedIds]])
      .whereRaw('(agenda is not null or id in (?))', [transaction(meetingNotices.name).select('eventId')])
      .pluck<string[]>('id'),
  );
  const replacements = await findReplacements(transaction, changes, occupied);
  for (const from of displaced) {
    const to = replacements.get(from.id);
    if (!to) continue;
    await moveAgenda(transaction, from, to);
    await transaction(meetingNotices.name).where({ eventId: from.id }).update({ eventId: to.id });
  }
}

/** A notice's announcement repeats its meeting, so it is hidden with it. Showing it again is left to the board. */
export async function hideNoticesWithMeetings(writer: Writer, { saved }: DateChanges) {
  const hidden = new Map(
    saved.flatMap(({ id, visibility }) => (visibility === 'public' ? [] : [[id, visibility]])),
  );
  if (hidden.size === 0) return;
  const notices = await writer
    .transaction<NoticeRow>(meetingNotices.name)
    .whereRaw('"eventId" = any(?)', [[...hidden.keys()]]);
  for (const { eventId, announcementId } of notices)
    await narrowAnnouncement(writer, announcementId, hidden.get(eventId ?? '') ?? 'board');
}

export const noticeDateDependent: DateDependent = {
  table: meetingNotices,
  savedAt: 'createdAt',
  needsSameTime: true,
  reason: 'Notice of it has been given since the import.',
};

/** A notice still names its meeting's time, so no new one is due. Its words stay as they were sent. */
export const moveNoticesToZone = ({ transaction }: Writer, change: ZoneChange) =>
  rewriteRows<NoticeRow>(transaction, meetingNotices.name, ({ posting }) => ({
    posting: { ...posting, meeting: { ...posting.meeting, ...moveTiming(posting.meeting, change) } },
  }));
