import { formatDate } from '@cairn/contracts';
import { datesOnPage, type DateFinding } from './meeting-date';
import { normalizeText } from './written-dates';

const MAX_TITLE_LENGTH = 100;
/** How many lines below a title to look for the meeting's date, and for its opening words. */
const [DATE_LINES, OPENING_LINES] = [3, 12];
const MAX_CHOICES = 12;

const TITLE = /\b(?:minutes|meeting)\b/i;
/** Words that mention another meeting and would not appear in a title. */
const NOT_A_TITLE =
  /\b(?:next|last|previous|prior|upcoming|future|schedul\w+|approv\w+|accept\w*|review\w*|reading|adjourn\w*|will|were|was|is|are)\b|^\W*(?:\d{1,2}|[a-z]|[ivx]+)[.)] /i;
const CALLED_TO_ORDER = /\bcalled\b.{0,60}\bto order\b/i;
const OPENING = /\bcall(?:ed)?\b.{0,60}\bto order\b|^(?:\w+ ){0,3}(?:present|attend(?:ance|ing|ees))\b/i;

const isTitle = (line: string) =>
  line.length <= MAX_TITLE_LENGTH && TITLE.test(line) && !NOT_A_TITLE.test(line);

/** For each place where minutes begin, the days that its date could mean. */
function* findBeginnings(page: string, today: string) {
  const lines = page.split(/\s*\n\s*/);
  const dateIn = (line: string) =>
    /\d/.test(line) && line.length < 3 * MAX_TITLE_LENGTH
      ? datesOnPage(normalizeText(line), today)[0]
      : undefined;
  for (const [at, line] of lines.entries()) {
    if (CALLED_TO_ORDER.test(line))
      yield dateIn(line.split(/\.\s+(?=[A-Z])/).find((each) => CALLED_TO_ORDER.test(each)) ?? '');
    if (!isTitle(line)) continue;
    const isOpened = lines.slice(at + 1, at + OPENING_LINES).some((each) => OPENING.test(each));
    const isNamed =
      /\bminutes\b/i.test(line) &&
      (at < DATE_LINES || /\badjourn/i.test(lines.slice(Math.max(0, at - 6), at).join()));
    if (!isOpened && !isNamed) continue;
    const near = [line, ...lines.slice(at + 1, at + 1 + DATE_LINES), lines[at - 1] ?? ''];
    yield near
      .filter((each) => each.length <= MAX_TITLE_LENGTH && !NOT_A_TITLE.test(each))
      .map(dateIn)
      .find(Boolean);
  }
}

/** A question, if the file holds the minutes of more than one day. */
export function askIfSeveralMeetings(pages: string[], today: string): DateFinding | undefined {
  const meetings: string[][] = [];
  for (const page of pages) {
    for (const { readings } of [...findBeginnings(page, today)].filter((date) => date !== undefined)) {
      if (!meetings.some((known) => known.some((day) => readings.includes(day)))) meetings.push(readings);
    }
  }
  if (meetings.length < 2) return undefined;
  const days = meetings.flatMap((readings) => readings.slice(0, 1)).sort();
  const span = `from ${formatDate(days[0] as string)} to ${formatDate(days.at(-1) as string)}`;
  return {
    choices: days.slice(0, MAX_CHOICES),
    question: `This file seems to hold ${days.length} meetings, ${span}. Leave it out and add a file for each, or choose the one meeting to keep it under.`,
  };
}
