import { dateBlockParts, formatTime } from './time';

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
export function ageInWords(milliseconds: number) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 2) return 'a moment';
  if (minutes < 120) return `${minutes} minutes`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

/** The gateway and the service worker both mark a status page that is old. The later mark replaces the earlier. */
export const markStatusPage = (html: string, notice: string) =>
  html.replace(/<body>(<aside.*?<\/aside>)?/, `<body><aside aria-label="Saved copy">${notice}</aside>`);
