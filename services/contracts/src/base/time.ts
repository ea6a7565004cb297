/** Every time is shown and entered in this zone, whatever the zone of the browser or the server. */
export const TIME_ZONE = 'America/Los_Angeles';

const BARE_DATE = /^\d{4}-\d{2}-\d{2}$/;

export const DAY_MS = 86_400_000;

export const weekdays = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

// prettier-ignore
const MONTHS = [
  'January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November', 'December',
];

interface Offset {
  /** The offset from UTC. */
  ms: number;
  /** Such as "PDT". */
  name: string;
}

const formats = new Map<string, Intl.DateTimeFormat>();

// Browsers from 2020 have no `timeZoneName: 'longOffset'`, so the offset is computed from the local time.
function computeOffset(time: number, timeZone: string): Offset {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      weekday: 'long',
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
      hour12: false,
      timeZoneName: 'short',
    });
  formats.set(timeZone, format);
  const parts = format.formatToParts(time);
  const part = (type: Intl.DateTimeFormatPartTypes) => parts.find((one) => one.type === type)?.value ?? '';
  const clock = new Date(time);
  // -1, 0 or 1.
  const daysAhead = ((weekdays.indexOf(part('weekday')) - clock.getUTCDay() + 8) % 7) - 1;
  // Some engines call midnight 24.
  clock.setUTCHours(
    daysAhead * 24 + (Number(part('hour')) % 24),
    Number(part('minute')),
    Number(part('second')),
  );
  return { ms: clock.getTime() - time, name: part('timeZoneName') };
}

const MOST_CACHED_DAYS = 5000;
const pacificOffsets = new Map<number, Offset>();

function findOffsetAtStart(utcDay: number) {
  if (pacificOffsets.size > MOST_CACHED_DAYS) pacificOffsets.clear();
  const offset = pacificOffsets.get(utcDay) ?? computeOffset(utcDay * DAY_MS, TIME_ZONE);
  pacificOffsets.set(utcDay, offset);
  return offset;
}

/** Cached by day: Intl is slow, and a month page converts hundreds of times. */
function findPacificOffset(time: number) {
  const utcDay = Math.floor(time / DAY_MS);
  const offset = findOffsetAtStart(utcDay);
  return offset.ms === findOffsetAtStart(utcDay + 1).ms ? offset : computeOffset(time, TIME_ZONE);
}

/** `clock` holds the zone's date and time in its UTC fields. */
function toZone(instant: string | number, timeZone = TIME_ZONE) {
  const time = new Date(instant).getTime();
  const { ms, name } = timeZone === TIME_ZONE ? findPacificOffset(time) : computeOffset(time, timeZone);
  return { clock: new Date(time + ms), name };
}

const pad = (number: number, length = 2) => String(number).padStart(length, '0');

const toIsoDate = (clock: Date) =>
  `${pad(clock.getUTCFullYear(), 4)}-${pad(clock.getUTCMonth() + 1)}-${pad(clock.getUTCDate())}`;

/** An instant as a wall-clock time in the form of a datetime-local field: "2027-03-15T08:00". */
export function toWallClock(time: string | number, timeZone = TIME_ZONE) {
  const { clock } = toZone(time, timeZone);
  return `${toIsoDate(clock)}T${pad(clock.getUTCHours())}:${pad(clock.getUTCMinutes())}`;
}

/** The Pacific date of an instant: "2027-03-15". */
export const toLocalDate = (time: string | number) => toIsoDate(toZone(time).clock);

/** Calendar arithmetic, unaffected by daylight saving time. */
export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 0 for a Sunday. */
export const getWeekday = (date: string) => new Date(date).getUTCDay();

// The text is put together here because Node and browsers disagree on the punctuation,
// and a page must hydrate to exactly what the server wrote.
function toDateParts(time: string) {
  const clock = BARE_DATE.test(time) ? new Date(time) : toZone(time).clock;
  return {
    weekday: weekdays[clock.getUTCDay()] ?? '',
    month: MONTHS[clock.getUTCMonth()] ?? '',
    day: String(clock.getUTCDate()),
    year: String(clock.getUTCFullYear()),
  };
}

/** "March 15, 2027", for an instant or a calendar date. */
export function formatDate(time: string) {
  const { month, day, year } = toDateParts(time);
  return `${month} ${day}, ${year}`;
}

/** "Monday, March 15, 2027" */
export function formatLongDate(time: string) {
  const { weekday, month, day, year } = toDateParts(time);
  return `${weekday}, ${month} ${day}, ${year}`;
}

/** "8:00 AM PDT" */
export function formatTime(time: string) {
  const { clock, name } = toZone(time);
  const hours = clock.getUTCHours();
  return `${hours % 12 || 12}:${pad(clock.getUTCMinutes())} ${hours < 12 ? 'AM' : 'PM'} ${name}`;
}

/** "Monday, March 15, 2027 at 8:00 AM PDT" */
export function formatDateTime(time: string) {
  return `${formatLongDate(time)} at ${formatTime(time)}`;
}

/** "March 2027" */
export function formatMonth(time: string) {
  const { month, year } = toDateParts(time);
  return `${month} ${year}`;
}

export function formatYear(time: string) {
  return toDateParts(time).year;
}

/** The three lines of a date block: "Mon", "Mar", "15". */
export function dateBlockParts(time: string) {
  const { weekday, month, day } = toDateParts(time);
  return { weekday: weekday.slice(0, 3), month: month.slice(0, 3), day };
}
