import { toCalendarDate } from '@cairn/contracts';

/** One date as someone wrote it. */
export interface WrittenDate {
  /** Where it begins in the text. */
  at: number;
  /** Every real day that it could mean, month first before day first. */
  readings: string[];
  /** For numbers that can be turned around, as in "3.12.19". Absent where that makes no real day. */
  monthFirst?: string;
  dayFirst?: string;
  /** Digits with nothing but spaces between them, which on a page are more likely an account or a sum. */
  isBare?: boolean;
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

const monthOf = (name: string) => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const pattern = (source: string) => new RegExp(source, 'giu');

/** Underscores and dashes of every kind stand for what a file name cannot hold. */
export const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[_+]|%20/gu, ' ');

export function dateOf(year: number, month: number, day: number) {
  return toCalendarDate([year, month, day].map((part) => String(part).padStart(2, '0')).join('-'));
}

type Part = string | number;
type Form = [RegExp, (...parts: [string, string, string]) => [year: string, month: Part, day: Part][]];

/** The first form to match a stretch of text has it. */
// prettier-ignore
const FORMS: Form[] = [
  [pattern(String.raw`${FULL_YEAR}[ ./-](\d\d?)[ ./-](\d\d?)(?!\d)`), (y, m, d) => [[y, m, d]]],
  [pattern(`${MONTH}${GAP}${DAY}${GAP}${FULL_YEAR}`), (m, d, y) => [[y, monthOf(m), d]]],
  [pattern(String.raw`${MONTH}[ .-]?(\d\d)((?:19|20)\d\d)(?!\d)`), (m, d, y) => [[y, monthOf(m), d]]],
  [pattern(`${DAY}(?: day)?(?: of)?${GAP}${MONTH}${GAP}${FULL_YEAR}`), (d, m, y) => [[y, monthOf(m), d]]],
  [pattern(`${FULL_YEAR}${GAP}${MONTH}${GAP}${DAY}`), (y, m, d) => [[y, monthOf(m), d]]],
  [pattern(String.raw`(?<!\d)(\d\d?)[ ./-](\d\d?)[ ./-]${FULL_YEAR}`), (a, b, y) => [[y, a, b], [y, b, a]]],
  [pattern(`${MONTH}${GAP}${DAY}${GAP}${YEAR}`), (m, d, y) => [[y, monthOf(m), d]]],
  [pattern(String.raw`${DAY}[.-]?${MONTH}[.-]?${YEAR}`), (d, m, y) => [[y, monthOf(m), d]]],
  [pattern(String.raw`(?<!\d)(\d\d)[ .-]?(\d\d)[ .-]?(\d\d)(?<=(?<!\d)(?:\d{6}|\d\d\D\d\d\D\d\d))(?!\d)`), (a, b, c) => [[c, a, b], [c, b, a], [a, b, c]]],
  [pattern(String.raw`(?<!\d)(\d\d?)[ ./-](\d\d?)[ ./-](\d\d)(?!\d)`), (a, b, y) => [[y, a, b], [y, b, a]]],
  [pattern(String.raw`(?<!\d)((?:19|20)\d\d)([01]\d)(\d\d)(?!\d)`), (y, m, d) => [[y, m, d]]],
  [pattern(String.raw`(?<!\d)(\d\d)(\d\d)((?:19|20)\d\d)(?!\d)`), (a, b, y) => [[y, a, b], [y, b, a]]],
];

/** Old minutes are not of the future, nor older than this. */
const OLDEST_SHORT_YEAR = 1950;

function inFull(year: string, today: string) {
  if (year.length > 2) return Number(year);
  const thisCentury = 2000 + Number(year);
  if (thisCentury <= Number(today.slice(0, 4))) return thisCentury;
  return thisCentury - 100 >= OLDEST_SHORT_YEAR ? thisCentury - 100 : NaN;
}

/** The whole dates in a `plain` text, in order, and what is left of it. */
export function datesIn(text: string, today: string) {
  const dates: WrittenDate[] = [];
  let rest = text;
  for (const [form, read] of FORMS) {
    rest = rest.replace(form, (written, a: string, b: string, c: string, at: number) => {
      const each = read(a, b, c).map(([y, m, d]) => dateOf(inFull(y, today), Number(m), Number(d)));
      const readings = [...new Set(each.filter((date) => date !== undefined))];
      if (readings.length === 0) return written;
      const [monthFirst, dayFirst] = each;
      dates.push({ at, readings, monthFirst, dayFirst, isBare: /^[\d ]+$/.test(written) });
      return '#'.repeat(written.length);
    });
  }
  return { dates: dates.sort((a, b) => a.at - b.at), rest };
}

/** "March 2019", "2019-03", "March 12", "3-12" or "2019". Two years, as in "2018-2019", tell nothing. */
export function partsIn(text: string): DateParts {
  const years = new Set([...text.matchAll(pattern(FULL_YEAR))].map(([year]) => Number(year)));
  const year = years.size === 1 ? [...years][0] : undefined;
  const [, name, day] = pattern(`${MONTH}(?:${GAP}${DAY})?`).exec(text) ?? [];
  if (name) return { year, month: monthOf(name), day: day ? Number(day) : undefined };
  const [, month] = /(?<!\d)(?:19|20)\d\d[.-](0[1-9]|1[0-2])(?![\d.-]?\d)/.exec(text) ?? [];
  if (month) return { year, month: Number(month) };
  const [, first, second] = /(?<![\dv.-])(0?[1-9]|1[0-2])[.-]([0-3]?\d)(?![.-]?\d)/i.exec(text) ?? [];
  return first ? { year, month: Number(first), day: Number(second) } : { year };
}

export function fits(date: string, { year, month, day }: DateParts) {
  const parts = date.split('-').map(Number);
  return [year, month, day].every((known, index) => known === undefined || known === parts[index]);
}
