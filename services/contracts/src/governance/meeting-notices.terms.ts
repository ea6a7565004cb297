import { addDays, toLocalDate, daysBetween, formatLongDate } from '../base/time';

export const noticeKinds = {
  meeting: 'Notice of meeting',
  change: 'Changed meeting',
  update: 'Updated notice',
  reminder: 'Meeting reminder',
  cancellation: 'Meeting cancelled',
};
export type NoticeKind = keyof typeof noticeKinds;

/** Why a meeting is waiting for a notice. 'again' follows one that was given before the rule's first day. */
export const noticeNeeds = {
  first: 'No notice yet',
  again: 'Given before the first day',
  change: 'Changed since its notice',
  cancellation: 'Cancelled since its notice',
};
export type NoticeNeed = keyof typeof noticeNeeds;

/** What came of a notice for one owner. A server's acceptance does not mean that anyone read the mail. */
export const lotResults = {
  emailed: 'Email accepted by the mail server',
  'letter-mailed': 'Letter mailed',
  'email-waiting': 'Email waiting to be sent',
  'letter-prepared': 'Letter prepared, not noted as mailed',
  'letter-due': 'Letter not yet prepared',
  'not-reached': 'Not reached: no address on record',
};
export type LotResult = keyof typeof lotResults;

export const MAX_NOTICE_DAYS = 365;

/** The kind of a notice's mailing. */
export const NOTICE_MAILING = 'meeting-notice';

interface NoticePeriod {
  leastDays: number;
  mostDays: number | null;
}

/** The days on which notice fits a rule, both included. */
export interface NoticeWindow {
  firstDay: string | null;
  lastDay: string;
}

export const formatDays = (days: number) => (days === 1 ? '1 day' : `${days} days`);

/** "14 to 50 days before" */
export function formatNoticePeriod({ leastDays, mostDays }: NoticePeriod) {
  if (mostDays === null) return `at least ${formatDays(leastDays)} before`;
  if (mostDays === leastDays) return `exactly ${formatDays(leastDays)} before`;
  return `${leastDays} to ${formatDays(mostDays)} before`;
}

/** Days are counted on the local calendar, so neither the hour nor a clock change matters. */
export function noticeWindow({ leastDays, mostDays }: NoticePeriod, eventDate: string): NoticeWindow {
  const day = toLocalDate(eventDate);
  return { firstDay: mostDays === null ? null : addDays(day, -mostDays), lastDay: addDays(day, -leastDays) };
}

interface Countdown {
  phase: 'early' | 'open' | 'late';
  /** Until the last day, and negative after it. */
  daysLeft: number;
  text: string;
}

export function noticeCountdown({ firstDay, lastDay }: NoticeWindow, today: string): Countdown {
  const daysLeft = daysBetween(today, lastDay);
  const last = formatLongDate(lastDay);
  if (firstDay && today < firstDay) {
    const text = `It is too early to give notice. The first day is ${formatLongDate(firstDay)}, and the last is ${last}.`;
    return { phase: 'early', daysLeft, text };
  }
  if (daysLeft < 0)
    return { phase: 'late', daysLeft, text: `The last day to give notice has passed. It was ${last}.` };
  if (daysLeft === 0) return { phase: 'open', daysLeft, text: 'Today is the last day to give notice.' };
  return {
    phase: 'open',
    daysLeft,
    text: `${formatDays(daysLeft)} left to give notice. The last day is ${last}.`,
  };
}

export const MEETING_CANCELLED = 'This meeting has been cancelled. It will not take place.';

/** A change to any of these makes a notice untrue. */
export const TIME_AND_PLACE = ['eventDate', 'endDate', 'allDay', 'location'] as const;
