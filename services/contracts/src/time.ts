/** Every time is shown and entered in this zone, whatever the zone of the browser or the server. */
export const TIME_ZONE = 'America/Los_Angeles';

const BARE_DATE = /^\d{4}-\d{2}-\d{2}$/;

let wallClock: Intl.DateTimeFormat | undefined;

// The text is put together from parts because Node and browsers disagree on the punctuation,
// and a page must hydrate to exactly what the server wrote.
function partsOf(time: string) {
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
}

/** "March 15, 2027", for an instant or a calendar date. */
export function formatDate(time: string) {
  const { month, day, year } = partsOf(time);
  return `${month} ${day}, ${year}`;
}

/** "Monday, March 15, 2027 at 8:00 AM PDT" */
export function formatDateTime(time: string) {
  const { weekday, month, day, year, hour, minute, dayPeriod, timeZoneName } = partsOf(time);
  return `${weekday}, ${month} ${day}, ${year} at ${hour}:${minute} ${dayPeriod} ${timeZoneName}`;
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
