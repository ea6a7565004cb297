import { addDays, shorten, toCalendarDate, toLocalDate } from '@cairn/contracts';

/** Why a row cannot be read. */
export class RowProblem extends Error {}

export const quote = (cell: string) => `“${shorten(cell.replaceAll('\n', ', '), 60)}”`;

export const describeReplaced = (value: string) =>
  `${quote(value)} has since been corrected or merged on this site, so it is left out`;

const EMPTY = /^([-–—?]*|#?n\/?a|none|null|unknown)$/i;

export const isEmpty = (cell: string) => EMPTY.test(cell);

const SLASHED = /^(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d{2})(?:[ T,].*)?$/;
const YEAR_FIRST = /^(\d{4})[/.-]?(\d{2}|\d(?=\D))[/.-]?(\d{1,2})(?:[ T].*)?$/;
const SPELLED = /^(?:[a-z]+,? )?(?:\d{1,2}[ -][a-z]{3,9}\.?,?[ -]|[a-z]{3,9}\.? \d{1,2},? )(\d{4}|\d{2})$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

function toDate(year = '', month = '', day = '') {
  const nextYear = Number(toLocalDate(Date.now()).slice(2, 4)) + 1;
  const century = year.length > 2 ? '' : Number(year) > nextYear ? '19' : '20';
  return toCalendarDate(`${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
}

/** The month comes first, as in the United States, unless one of the file's dates shows otherwise. */
export function createDateParser(cells: string[]) {
  const isDayFirst = cells.some((cell) => Number(SLASHED.exec(cell)?.[1]) > 12);

  function parse(cell: string) {
    // A spreadsheet's count of days, from a cell that has lost its format.
    if (/^\d{5}$/.test(cell)) return addDays('1899-12-30', Number(cell));
    const [, first, separator, second, year] = SLASHED.exec(cell) ?? [];
    if (year)
      return isDayFirst || separator === '.' ? toDate(year, second, first) : toDate(year, first, second);
    const [, spelledYear] = SPELLED.exec(cell) ?? [];
    const month = MONTHS.findIndex((name) => cell.toLowerCase().includes(name)) + 1;
    if (spelledYear) return toDate(spelledYear, String(month), /\d+/.exec(cell)?.[0]);
    return toCalendarDate(cell) ?? toDate(...(YEAR_FIRST.exec(cell)?.slice(1) ?? []));
  }

  return (cell: string) => {
    if (isEmpty(cell)) return null;
    const date = parse(cell);
    if (!date) throw new RowProblem(`${quote(cell)} is not a date. Write it as 3/15/2027 or 2027-03-15`);
    return date;
  };
}

const AMOUNT = /^(?<whole>\d{1,3}(?:,\d{3}){1,3}|\d{0,10})(?:\.(?<cents>\d{0,2}|\d{4,}))?$/;
const DECIMAL_COMMA = /^(\d{1,3}(\.\d{3})+|\d+),\d{1,2}$/;
const CREDIT = /^\((.+)\)$|^[-−–](.+)$|^(.+?)(?:-|cr|credit)$/i;

/** In dollars and cents, with a credit negative. "1.250" is refused, since it may mean a thousand and more. */
export function parseBalance(cell: string) {
  const bare = cell.normalize('NFKC').replace(/us[d$]|[$\s]|dr$/gi, '');
  // How accounting formats write zero.
  if (/^[-–—]$/.test(bare)) return '0.00';
  const credit = CREDIT.exec(bare)?.slice(1).find(Boolean);
  const digits = credit ?? bare;
  const plain = DECIMAL_COMMA.test(digits) ? digits.replaceAll('.', '').replace(',', '.') : digits;
  const { whole = '', cents = '' } = AMOUNT.exec(plain)?.groups ?? {};
  const mills = Number(whole.replaceAll(',', '') + cents.padEnd(3, '0').slice(0, 3));
  const total = String(Math.floor((mills + 5) / 10)).padStart(3, '0');
  if (!(whole || cents) || total.length > 12)
    throw new RowProblem(`${quote(cell)} is not an amount. Write it as 1,250.00, or a credit as (40.00)`);
  return `${credit && total !== '000' ? '-' : ''}${total.slice(0, -2)}.${total.slice(-2)}`;
}

const MAX_DENOMINATOR = 10_000;

/** The simple fraction that a spreadsheet has cut off after some 15 digits, as it does `=1/3`. */
export function findFraction(cell: string) {
  const [, digits = '', exponent = '', percent] = /^(\d{0,6}\.\d+)(e-\d+)?\s*(%)?$/i.exec(cell) ?? [];
  if (digits.replace('.', '').replace(/^0+|0+$/g, '').length < 13) return undefined;
  const value = Number(digits + exponent) / (percent ? 100 : 1);
  // The denominators of its continued fraction.
  let [previous, bottom, rest] = [0, 1, value % 1];
  while (bottom <= MAX_DENOMINATOR) {
    const top = Math.round(value * bottom);
    if (Math.abs(top / bottom - value) < value * 1e-14) return `${top}/${bottom}`;
    [previous, bottom, rest] = [bottom, Math.floor(1 / rest) * bottom + previous, (1 / rest) % 1];
  }
  return undefined;
}
