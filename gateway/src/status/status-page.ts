import { gzipSync } from 'node:zlib';
import {
  formatDateTime,
  formatLongDate,
  formatMoment,
  NO_OFFICIAL_SERVICE,
  OLD_CONDITION,
  shorten,
  splitPhoneNumbers,
  type SiteStatus,
} from '@cairn/contracts';
import { escapeHtml } from '@cairn/runtime';
import { STATUS_SCRIPT, STATUS_STYLES } from './status-styles';

/** Compressed. With its headers and the mark of a saved copy, the response stays under 5,000 bytes. */
const MAX_BYTES = 3800;
/** No prose this long fits, so it is not worth compressing to find out. */
const MAX_CHARACTERS = 30_000;

/** How many alerts, how many updates of each, how many characters of any text, and how many conditions. */
type Limits = [alerts: number, updates: number, characters: number, conditions: number];

/** Tried in order until the page fits. The last always does. */
const LIMITS: Limits[] = [
  [12, 10, 4000, 12],
  [12, 5, 1000, 12],
  [12, 2, 400, 8],
  [8, 1, 200, 4],
  [4, 1, 120, 4],
  [4, 1, 120, 0],
  [2, 1, 80, 0],
  [1, 1, 40, 0],
];

function numberLine(line: string) {
  const parts = splitPhoneNumbers(line).map(({ text, href }) =>
    href ? `<a href="${href}">${escapeHtml(text)}</a>` : escapeHtml(text),
  );
  return `<p class="n">${parts.join('')}</p>`;
}

function alertSection(alert: SiteStatus['alerts'][number], [, maxUpdates, characters]: Limits) {
  const { id, title, content, neighbourhoods, postedAt, expiresAt, isOver, updates } = alert;
  const fit = (text: string) => escapeHtml(text.length <= characters ? text : shorten(text, characters));
  const entry = (label: string, at: string, text: string) =>
    `<p><small>${label} ${formatMoment(at)}</small><br>${fit(text)}</p>`;

  // Once it is over, the warning itself would only mislead.
  const shown = updates.slice(0, isOver ? 1 : maxUpdates);
  const texts = [content, ...shown.map(({ text }) => text)];
  const isWhole = shown.length === updates.length && texts.every(({ length }) => length <= characters);
  return [
    `<section${expiresAt ? ` data-expires="${Date.parse(expiresAt)}"` : ''}${isOver ? ' class="c"' : ''}><h2>${fit(title)}</h2>`,
    neighbourhoods.length > 0 ? `<p><b>For ${fit(neighbourhoods.join(', '))}</b></p>` : '',
    ...shown.map(({ isAllClear, createdAt, text }) =>
      entry(isAllClear ? 'All clear' : 'Update', createdAt, text),
    ),
    isOver ? '' : entry('Posted', postedAt, content),
    isWhole ? '' : `<p><a href="/announcements/${id}">Read all of it</a></p>`,
    '</section>',
  ].join('');
}

function alertSections({ alerts, total }: SiteStatus, limits: Limits) {
  if (total === 0)
    return '<section class="c"><h2>No current alerts</h2><p>The board has no alert posted.</p></section>';
  const shown = alerts.slice(0, limits[0]);
  const rest = total - shown.length;
  const more = rest > 0 ? `<p><a href="/announcements">${rest} more in the announcements</a></p>` : '';
  return shown.map((alert) => alertSection(alert, limits)).join('') + more;
}

function conditionLines({ conditions }: SiteStatus, [, , , most]: Limits) {
  if (conditions.length === 0) return '';
  const lines = conditions.slice(0, most).map(({ name, value, reportedAt, oldAt, isOld }) => {
    // A saved copy is marked later, by `markStatusPage`.
    const start = isOld ? `<small>${OLD_CONDITION}` : `<small data-old="${Date.parse(oldAt)}">`;
    return `<p>${escapeHtml(name)}: <b>${escapeHtml(value)}</b><br>${start}as of ${formatMoment(reportedAt)}</small></p>`;
  });
  const more = conditions.length > most ? '<p><a href="/">See all on the home page</a></p>' : '';
  return `<h2>Conditions</h2>${lines.join('')}${more}`;
}

function meetingLines({ meeting }: SiteStatus, length: number) {
  if (!meeting) return 'None is on the calendar.';
  const { title, eventDate, allDay, location } = meeting;
  const when = allDay ? formatLongDate(eventDate) : formatDateTime(eventDate);
  return escapeHtml([shorten(title, length), when, shorten(location ?? '', length)].join('\n').trim());
}

function write(status: SiteStatus, trueAt: string, limits: Limits) {
  const length = Math.min(limits[2], 120);
  const name = escapeHtml(shorten(status.name, length));
  const numbers = status.emergencyNumbers?.split('\n').filter((line) => line.trim());
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    // An empty icon, or the browser would ask for one.
    '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">',
    `<title>Status | ${name}</title><meta name="description" content="Current alerts and emergency numbers.">`,
    `<style>${STATUS_STYLES}</style></head><body><main><p class="n"><a href="/">${name}</a></p><h1>Status</h1>`,
    `<p><small>Last true on <time datetime="${trueAt}">${formatDateTime(trueAt)}</time></small></p>`,
    `<div>${alertSections(status, limits)}</div>`,
    conditionLines(status, limits),
    numbers ? `<h2>Emergency numbers</h2>${numbers.map(numberLine).join('')}` : '',
    `<h2>Next meeting</h2><p>${meetingLines(status, length)}</p>`,
    '<p class="n"><a href="/phone-alerts">Alert this phone</a></p>',
    `<hr><p><small>${NO_OFFICIAL_SERVICE}</small></p></main><script>${STATUS_SCRIPT}</script></body></html>`,
  ].join('');
}

/** The whole page, with as much of each alert as fits. The most recently updated alert is the last to be dropped. */
export function writeStatusPage(status: SiteStatus, trueAt: string) {
  let html = '';
  for (const limits of LIMITS) {
    html = write(status, trueAt, limits);
    if (html.length <= MAX_CHARACTERS && gzipSync(html).length <= MAX_BYTES) break;
  }
  return html;
}
