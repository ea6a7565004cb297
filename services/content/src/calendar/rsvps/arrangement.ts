import { addDays, toLocalDate, toInstant } from '@cairn/contracts';
import type { EventRow } from '../events/events.store';
import { pickDifferences, isEmpty, TIMING, type Timing } from '../series/plan';

const REMINDER_HOUR = '09:00';
/** In shorter words a one-letter difference is probably intended: "Lot A", "Lot AB". */
const MIN_TYPO_LENGTH = 4;

/** What a guest needs to know: the time, the place and whether it is cancelled. */
export interface Arrangement extends Timing {
  endsAt: string;
  location: string | null;
  isOff: boolean;
}

export function toArrangement(event: EventRow): Arrangement {
  const { eventDate, endDate, allDay, endsAt, location, status, deletedAt } = event;
  return {
    eventDate,
    endDate,
    allDay,
    endsAt,
    location,
    isOff: status === 'cancelled' || deletedAt !== null,
  };
}

const splitWords = (place: string | null) =>
  (place ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** One letter omitted, or two swapped. A substitution does not count: Alder Road is not Elder Road. */
function isTypo(one: string, other: string) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (long.length < MIN_TYPO_LENGTH || /\p{N}/u.test(one + other)) return false;
  const at = long.split('').findIndex((letter, index) => letter !== short[index]);
  const [head, letter, next, tail] = [
    long.slice(0, at),
    long.charAt(at),
    long.charAt(at + 1),
    long.slice(at + 2),
  ];
  return short === head + next + tail || short === head + next + letter + tail;
}

function isSamePlace(one: string | null, other: string | null) {
  const [was, is] = [splitWords(one), splitWords(other)];
  return was.length === is.length && was.every((word, at) => word === is[at] || isTypo(word, is[at] ?? ''));
}

export const isSameTimeAndPlace = (one: Arrangement, other: Arrangement) =>
  isEmpty(pickDifferences(one, other, TIMING)) && isSamePlace(one.location, other.location);

/** Whether a guest must be told of the change. Changes to past events are not announced. */
export function mustNotify(told: Arrangement, now: Arrangement) {
  if (Math.max(Date.parse(told.endsAt), Date.parse(now.endsAt)) <= Date.now()) return false;
  return told.isOff !== now.isOff || (!now.isOff && !isSameTimeAndPlace(told, now));
}

/** The morning before the event. Null if that has passed, since the mail sent now serves as the reminder. */
export function getReminderTime({ eventDate, isOff }: Arrangement) {
  const time = toInstant(`${addDays(toLocalDate(eventDate), -1)}T${REMINDER_HOUR}`);
  return time && !isOff && Date.parse(time) > Date.now() ? time : null;
}
