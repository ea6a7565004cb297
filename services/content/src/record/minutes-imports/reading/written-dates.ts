import { toCalendarDate } from '@cairn/contracts';

/** One date as someone wrote it. */
export interface WrittenDate {
  /** Where it begins in the text. */
  at: number;
  /** Every real day that it could mean, month first before day first. */
  readings: string[];
  /** For ambiguous numbers, as in "3.12.19". Undefined if that order is not a valid date. */
  monthFirst?: string;
  dayFirst?: string;
  /** Digits with nothing but spaces between them, which on a page are more likely an account or a sum. */
  isBare?: boolean;
  /** In a file name, it may be another date, such as the scan's, or not a date at all. */
  isInDoubt?: boolean;
}

/** What is known of a date that is not written whole. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?<!\p{L})(jan(?:uary)?|febr?(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?!\p{L})`;
const DAY = String.raw`(?<!\d)(\d\d?)(?:st|nd|rd|th)?(?!\d)`;
const FULL_YEAR = String.raw`(?<!\d)((?:19|20)\d\d)(?!\d)`;
/** Two digits are no year in "March 12, 10:30" or "March 12, 10 am". */
const YEAR = String.raw`['’]?((?:19|20)\d\d|\d\d(?!:\d| ?[ap]\.?m\b))(?!\d)`;
const GAP = String.raw`[\s.,/-]{0,4}`;

const parseMonth = (name: string) => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const pattern = (source: string) => new RegExp(source, 'giu');

/** Normalizes dashes, and turns underscores, "+", "%20" and camelCase boundaries into spaces. */
export const normalizeText = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[_+]|%20/gu, ' ');

export function toDate(year: number, month: number, day: number) {
  return toCalendarDate([year, month, day].map((part) => String(part).padStart(2, '0')).join('-'));
}

type Part = string | number;
type Form = [
  RegExp,
  (...parts: [string, string, string, string?]) => [year: string, month: Part, day: Part][],
];

/** Three numbers, with each of these marks between them in turn. */
function numberForms(marks: string[]): Form[] {
  const [long, short] = [String.raw`((?:19|20)\d\d)`, String.raw`(\d\d?)`];
  const each = (parts: string[], read: Form[1]) =>
    marks.map((mark): Form => [pattern(String.raw`(?<!\d)${parts.join(mark)}(?!\d)`), read]);
  // prettier-ignore
  return [
    ...each([long, short, short], (y, m, d) => [[y, m, d]]),
    ...each([short, short, long], (a, b, y) => [[y, a, b], [y, b, a]]),
    ...each([short, short, String.raw`(\d\d)`], listOrderings),
  ];
}

/** The year may be first in "04-05-06" and "19.3.12", but nobody means that by "11-4-97" or "12.3.19". */
function listOrderings(a: string, b: string, c: string): ReturnType<Form[1]> {
  const mayLead = a.length === 2 && (b.length === 2 || Number(a) > 12);
  // prettier-ignore
  return mayLead ? [[c, a, b], [c, b, a], [a, b, c]] : [[c, a, b], [c, b, a]];
}

/**
 * The first matching form wins. Numbers with one kind of separator come before those with spaces or a mixture,
 * or "Minutes 2 3-12-19" would be February 3.
 */
// prettier-ignore
const FORMS: Form[] = [
  [pattern(String.raw`${MONTH}${GAP}${DAY} ?(?:-|&|and|to) ?${DAY}[ ,]+${FULL_YEAR}`), (m, d, last, y = '') => [[y, parseMonth(m), d], [y, parseMonth(m), last]]],
  ...numberForms(['-', String.raw`\.`, '/', ' - ', String.raw`\. `]),
  [pattern(`${MONTH}${GAP}${DAY}${GAP}${FULL_YEAR}`), (m, d, y) => [[y, parseMonth(m), d]]],
  [pattern(String.raw`${MONTH}[ .-]?(\d\d)((?:19|20)\d\d)(?!\d)`), (m, d, y) => [[y, parseMonth(m), d]]],
  [pattern(String.raw`${DAY}(?: day)?(?: of)?[ .,/-]{0,4}${MONTH}${GAP}${FULL_YEAR}`), (d, m, y) => [[y, parseMonth(m), d]]],
  [pattern(`${FULL_YEAR}${GAP}${MONTH}${GAP}${DAY}`), (y, m, d) => [[y, parseMonth(m), d]]],
  [pattern(`${MONTH}${GAP}${DAY}${GAP}${YEAR}`), (m, d, y) => [[y, parseMonth(m), d]]],
  [pattern(String.raw`${DAY}[.-]?${MONTH}[.-]?${YEAR}`), (d, m, y) => [[y, parseMonth(m), d]]],
  ...numberForms([' ', '[ ./-]']),
  [pattern(String.raw`(?<!\d)(\d\d)(\d\d)(\d\d)(?!\d)`), listOrderings],
  [pattern(String.raw`(?<!\d)((?:19|20)\d\d)([01]\d)(\d\d)(?!\d)`), (y, m, d) => [[y, m, d]]],
  [pattern(String.raw`(?<!\d)(\d\d)(\d\d)((?:19|20)\d\d)(?!\d)`), (a, b, y) => [[y, a, b], [y, b, a]]],
];

/** What comes before a date of something else, or before a number that only counts the file. */
const OTHER_DATE_PREFIX =
  /(?:\b(?:(?:approved|adopted|revised|amended|signed|printed|updated)(?: on)?|scan(?:s|ned)?(?: documents?)?|img|ccf)[ (-]*|(?:\bv|#|\bno\.?|\brev|\bpart|\blot) ?)$/i;

/** In "03 March 2019" and "4 - April 2019", the number may only keep the files in order. */
function mayBeCounter(written: string, [date = '']: string[]) {
  const [, number, mark] = /^(\d\d?)( - |[ .-]+)\p{L}/u.exec(written) ?? [];
  return mark === ' - ' || Number(number) === Number(date.slice(5, 7));
}

/** A two-digit year is read as no earlier than this, and never in the future. */
const OLDEST_SHORT_YEAR = 1950;

function toFullYear(year: string, today: string) {
  if (year.length > 2) return Number(year);
  const thisCentury = 2000 + Number(year);
  if (thisCentury <= Number(today.slice(0, 4))) return thisCentury;
  return thisCentury - 100 >= OLDEST_SHORT_YEAR ? thisCentury - 100 : NaN;
}

/** The complete dates in a normalized text, in order, and the remaining text. */
export function findDates(text: string, today: string) {
  const dates: WrittenDate[] = [];
  let rest = text;
  for (const [form, read] of FORMS) {
    rest = rest.replace(form, (written, ...found: [string, string, string, ...unknown[]]) => {
      const at = found.at(-2) as number;
      const each = read(...(found.slice(0, -2) as Parameters<typeof read>)).map(([y, m, d]) =>
        toDate(toFullYear(y, today), Number(m), Number(d)),
      );
      const readings = [...new Set(each.filter((date) => date !== undefined))];
      if (readings.length === 0) return written;
      const [monthFirst, dayFirst] = /\p{L}/u.test(written) ? [] : each;
      const isInDoubt = OTHER_DATE_PREFIX.test(text.slice(0, at)) || mayBeCounter(written, readings);
      dates.push({ at, readings, monthFirst, dayFirst, isInDoubt, isBare: /^[\d ]+$/.test(written) });
      return '#'.repeat(written.length);
    });
  }
  return { dates: dates.sort((a, b) => a.at - b.at), rest };
}

/** "March 2019", "2019-03", "March 12", "3-12" or "2019". Two years, as in "2018-2019", tell nothing. */
export function parseDateParts(text: string): DateParts {
  const years = new Set([...text.matchAll(pattern(FULL_YEAR))].map(([year]) => Number(year)));
  const year = years.size === 1 ? [...years][0] : undefined;
  const [, name, day] = pattern(`${MONTH}(?:${GAP}${DAY})?`).exec(text) ?? [];
  if (name) return { year, month: parseMonth(name), day: day ? Number(day) : undefined };
  const [, month] = /(?<!\d)(?:19|20)\d\d[.-](0[1-9]|1[0-2])(?![\d.-]?\d)/.exec(text) ?? [];
  if (month) return { year, month: Number(month) };
  const [, first, second] = /(?<![\dv.-])(0?[1-9]|1[0-2])[.-]([0-3]?\d)(?![.-]?\d)/i.exec(text) ?? [];
  return first ? { year, month: Number(first), day: Number(second) } : { year };
}

export function matchesParts(date: string, { year, month, day }: DateParts) {
  const parts = date.split('-').map(Number);
  return [year, month, day].every((known, index) => known === undefined || known === parts[index]);
}
