import {
  toLocalDate,
  noticeCountdown,
  noticeWindow,
  TIME_AND_PLACE,
  type NoticedMeeting,
  type NoticeNeed,
  type NoticeStanding,
  type NoticeWindow,
} from '@cairn/contracts';
import type { EventRow } from '../../calendar';
import type { NoticeRow } from './meeting-notices.table';
import type { RuleRow } from './notice-rules.store';

type Meeting = NoticedMeeting & Pick<EventRow, 'id' | 'status' | 'deletedAt'>;

export const isCalledOff = ({ status, deletedAt }: Meeting) => status === 'cancelled' || deletedAt !== null;

export function pickMeetingFields({
  title,
  eventDate,
  endDate,
  allDay,
  location,
}: NoticedMeeting): NoticedMeeting {
  return { title, eventDate, endDate, allDay, location };
}

function findNeed(event: Meeting, latest?: NoticeRow, window?: NoticeWindow): NoticeNeed | null {
  if (!latest) return isCalledOff(event) ? null : 'first';
  const { kind, meeting } = latest.posting;
  if (isCalledOff(event)) return kind === 'cancellation' ? null : 'cancellation';
  if (kind === 'cancellation' || TIME_AND_PLACE.some((name) => meeting[name] !== event[name]))
    return 'change';
  return window?.firstDay && toLocalDate(latest.givenAt) < window.firstDay ? 'again' : null;
}

/** Derived from the last notice, so it reflects any change to the event, however it was made. */
export function getStanding(
  event: Meeting,
  today: string,
  rule?: RuleRow,
  latest?: NoticeRow,
): NoticeStanding {
  const window = rule && noticeWindow(rule, event.eventDate);
  return {
    eventId: event.id,
    meeting: pickMeetingFields(event),
    rule: rule ? { name: rule.name, leastDays: rule.leastDays, mostDays: rule.mostDays } : null,
    countdown: window && !isCalledOff(event) ? noticeCountdown(window, today) : null,
    need: findNeed(event, latest, window),
  };
}
