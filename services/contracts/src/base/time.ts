/** Every time is shown and entered in this zone, whatever the zone of the browser or the server. */
export const TIME_ZONE = 'America/Los_Angeles';

const BARE_DATE = /^\d{4}-\d{2}-\d{2}$/;

export const DAY_MS = 86_400_000;

export const weekdays = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

const MOST_REMEMBERED = 2000;

/** Intl takes microseconds for each date, and a page of events asks about the same ones many times. */
function remembering<Time, Result>(format: (time: Time) => Result) {
  const known = new Map<Time, Result>();
  return (time: Time) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const result = known.get(time) ?? format(time);
    known.set(time, result);
    return result;
  };
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** An instant as a wall-clock time in the form of a datetime-local field: "2027-03-15T08:00". */
export function toWallClock(time: string | number, timeZone = TIME_ZONE) {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  clocks.set(timeZone, clock);
  return clock.format(new Date(time)).replace(' ', 'T');
}

/** The Pacific date of an instant: "2027-03-15". */
export const dayOf = remembering((time: string | number) => toWallClock(time).slice(0, 10));

/** Arithmetic on calendar dates, which know no clock changes. */
export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 0 for a Sunday. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay();

let wallClock: Intl.DateTimeFormat | undefined;

// The text is put together from parts because Node and browsers disagree on the punctuation,
// and a page must hydrate to exactly what the server wrote.
const partsOf = remembering((time: string) => {
  wallClock ??= new Intl.DateTimeFormat('en-US', {
    timeZone: TIME_ZONE,
    weekday: 'long',
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    hour12: true,
    timeZoneName: 'short',
  });
  // 20:00 UTC falls on the same day in Pacific time all year.
  const parts = wallClock.formatToParts(new Date(BARE_DATE.test(time) ? `${time}T20:00:00Z` : time));
  return Object.fromEntries(parts.map(({ type, value }) => [type, value])) as Record<
    Intl.DateTimeFormatPartTypes,
    string
  >;
});

/** "March 15, 2027", for an instant or a calendar date. */
export function formatDate(time: string) {
  const { month, day, year } = partsOf(time);
  return `${month} ${day}, ${year}`;
}

/** "Monday, March 15, 2027" */
export function formatLongDate(time: string) {
  const { weekday, month, day, year } = partsOf(time);
  return `${weekday}, ${month} ${day}, ${year}`;
}

/** "8:00 AM PDT" */
export function formatTime(time: string) {
  const { hour, minute, dayPeriod, timeZoneName } = partsOf(time);
  return `${hour}:${minute} ${dayPeriod} ${timeZoneName}`;
}

/** "Monday, March 15, 2027 at 8:00 AM PDT" */
export function formatDateTime(time: string) {
  return `${formatLongDate(time)} at ${formatTime(time)}`;
}

/** "March 2027" */
export function formatMonth(time: string) {
  const { month, year } = partsOf(time);
  return `${month} ${year}`;
}

export function formatYear(time: string) {
  return partsOf(time).year;
}

/** The three lines of a date block: "Mon", "Mar", "15". */
export function dateBlockParts(time: string) {
  const { weekday, month, day } = partsOf(time);
  return { weekday: weekday.slice(0, 3), month: month.slice(0, 3), day };
}
