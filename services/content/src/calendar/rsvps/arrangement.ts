import { addDays, toLocalDate, toInstant } from '@cairn/contracts';
import type { EventRow } from '../events/events.store';
import { pickDifferences, isEmpty, TIMING, type Timing } from '../series/plan';

const REMINDER_HOUR = '09:00';
/** In a shorter word, one letter is likely to be the point: "Lot A", "Lot AB". */
const SHORTEST_MISSPELT = 4;

/** What someone who is coming must know: when, where, and whether at all. */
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

/** A letter left out, or two swapped. One letter for another is no slip: Alder Road is not Elder Road. */
function isTypo(one: string, other: string) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (long.length < SHORTEST_MISSPELT || /\p{N}/u.test(one + other)) return false;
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

/** Whether someone who was `told` one thing must hear of the other. Tidying the past is no news. */
export function mustNotify(told: Arrangement, now: Arrangement) {
  if (Math.max(Date.parse(told.endsAt), Date.parse(now.endsAt)) <= Date.now()) return false;
  return told.isOff !== now.isOff || (!now.isOff && !isSameTimeAndPlace(told, now));
}

/** The morning before. Null once that has come, since the mail that they get now is reminder enough. */
export function getReminderTime({ eventDate, isOff }: Arrangement) {
  const time = toInstant(`${addDays(toLocalDate(eventDate), -1)}T${REMINDER_HOUR}`);
  return time && !isOff && Date.parse(time) > Date.now() ? time : null;
}
