import { dateBlockParts, formatTime } from '../base/time';

export const MAX_ALERT_UPDATE = 2000;

/** How long an all-clear stays on the banner and the status page, and how long among the announcements. */
export const ALL_CLEAR_HOURS = 12;
export const ALL_CLEAR_DAYS = 7;

export const NO_OFFICIAL_SERVICE =
  'This is not an official warning service. Volunteers keep it, and it may be late. Follow the emergency services.';

/** "Mon, Mar 15, 8:00 AM PDT" */
export function formatMoment(time: string) {
  const { weekday, month, day } = dateBlockParts(time);
  return `${weekday}, ${month} ${day}, ${formatTime(time)}`;
}

/** What comes before "ago". */
export function formatElapsed(milliseconds: number) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 2) return 'a moment';
  if (minutes < 120) return `${minutes} minutes`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

const ALL_EXPIRED =
  '<section class="c"><h2>No current alerts in this copy</h2><p>What the board had posted has since expired.</p></section>';

/** How the status page marks a condition that nobody has renewed in time. */
export const OLD_CONDITION = '<mark>Out of date</mark> ';

/**
 * Marks a status page as stale, removes alerts that have expired by `now`, and marks conditions that have become old.
 * Used by the gateway and the service worker; a later mark replaces an earlier one.
 */
export function markStatusPage(html: string, notice: string, now: number) {
  const current = html.replace(/<section data-expires="(\d+)".*?<\/section>/gs, (section, time: string) =>
    Number(time) <= now ? '' : section,
  );
  return current
    .replace(/<small data-old="(\d+)">/g, (tag, time: string) =>
      Number(time) <= now ? `<small>${OLD_CONDITION}` : tag,
    )
    .replace('<div></div>', `<div>${ALL_EXPIRED}</div>`)
    .replace(/<body>(<aside.*?<\/aside>)?/, `<body><aside aria-label="Saved copy">${notice}</aside>`);
}

/** It does not say that there is no emergency, since a real one may begin during a drill. */
export const DRILL_WORDS = 'This is only a test.';
