import { formatDate } from '@cairn/contracts';
import {
  toDate,
  findDates,
  matchesParts,
  parseDateParts,
  type DateParts,
  type WrittenDate,
} from './written-dates';

export interface DateFinding {
  /** Without a `question`, the first is the date. */
  choices: string[];
  question?: string;
  note?: string;
  /** 'month' if month-first order is only assumed; 'day' if the day must be first. */
  leads?: 'month' | 'day';
}

/** Minutes also name the meeting before and the one after. */
const OTHER_DATE_PREFIX =
  /\b(?:(?:next|previous|prior|last) (?:\w+ ){0,2}(?:meeting|minutes)[^.\n]{0,30}(?:(?<=:|\b(?:is|on|for|of|be))\n(?:\w+day,? )?)?|(?:approv(?:e|al)|accept)\b[^.\n]{0,40}(?:(?<=\b(?:of|the|from))\n)?|(?:approved|adopted|revised|amended|printed|posted|prepared|established|incorporated|founded|due|as of)(?: on)?[:\s]*|(?:approved|accepted) the\b[^.\n]{0,30})$/i;

const WAS_APPROVED = /^(?:[^.\n]|\n(?=were|was|meeting)){0,45}\b(?:were|was)\s(?:read|approved|accepted)/i;

export function datesOnPage(heading: string, today: string) {
  return findDates(heading, today).dates.filter(
    ({ at, isBare }) =>
      !isBare && !OTHER_DATE_PREFIX.test(heading.slice(0, at)) && !WAS_APPROVED.test(heading.slice(at)),
  );
}

/** `names` are the file's and then its folders', the nearest first. */
function dateInNames(names: string[], today: string) {
  const [own, ...folders] = names.map((name) => findDates(name, today));
  const parts = [own, ...folders].map((name) => parseDateParts(name?.rest ?? ''));
  const nearest = (part: keyof DateParts) => parts.find((each) => each[part])?.[part];
  const [year, month] = [nearest('year'), nearest('month')];
  const stated = parts.find((each) => each.month)?.day;
  // "2019/March 19.pdf" may name a year as well as a day.
  const day = year && stated === year % 100 ? undefined : stated;
  const known = { year, month, day };

  const ofFolder = folders.find(({ dates }) => dates.length > 0)?.dates ?? [];
  const pieced = year && month && day ? toDate(year, month, day) : undefined;
  const borrowed = ofFolder.filter(({ readings }) =>
    readings.some((date) => matchesParts(date, parts[0] ?? {})),
  );
  const found: WrittenDate[][] = [own?.dates ?? [], pieced ? [{ at: 0, readings: [pieced] }] : [], borrowed];
  const dates = found.find((each) => each.length > 0) ?? [];

  const all = [...new Set(dates.flatMap(({ readings }) => readings))];
  const fitting = all.filter((date) => matchesParts(date, known));
  return { known, readings: fitting.length > 0 ? fitting : all, written: dates[0] };
}

const formatAlternatives = (dates: string[]) => dates.map(formatDate).join(' or ');

function fromSingleSource(choices: string[], written: WrittenDate | undefined, where: string): DateFinding {
  const { monthFirst, dayFirst } = written ?? {};
  const [first, second, third] = choices;
  const leads = first === dayFirst && first !== monthFirst ? 'day' : undefined;
  if (!second) return { choices, leads };
  if (first === monthFirst && second === dayFirst && !third)
    return { choices, leads: 'month', note: `The date ${where} was read with the month first.` };
  return {
    choices,
    leads,
    question: `The date ${where} could be ${formatAlternatives(choices)}. Which is it?`,
  };
}

function compareSources(names: string[], heading: string, today: string): DateFinding {
  const { readings: named, known, written } = dateInNames(names, today);
  const onPage = datesOnPage(heading, today);
  const [page] = onPage;
  if (!page) {
    if (written?.isInDoubt) {
      const question = `The name may mean ${formatAlternatives(named)}, but that may not be the day of the meeting. When was it?`;
      return { choices: named, question };
    }
    if (named.length > 0) return fromSingleSource(named, written, 'in the name');
    return {
      choices: [],
      question: 'No date was found in the name or on the first page. When was the meeting?',
    };
  }

  const agreed = page.readings.filter((date) =>
    named.length > 0 ? named.includes(date) : matchesParts(date, known),
  );
  if (agreed.length === 0) {
    const said =
      named.length > 0 ? `says ${formatAlternatives(named)}` : 'or its folder points to another time';
    const question = `The name ${said}, but the first page says ${formatAlternatives(page.readings)}. When was the meeting?`;
    return { choices: [...named, ...page.readings], question };
  }
  if (named.length > 0) return fromSingleSource(agreed, written, 'in the name');

  // With no date in the name to confirm it, the first of several may be the print date.
  const others = onPage
    .filter(({ readings }) => !readings.some((date) => agreed.includes(date)))
    .flatMap(({ readings }) => readings.find((date) => matchesParts(date, known)) ?? []);
  if (others.length > 0)
    return fromSingleSource([...new Set([...agreed, ...others])], undefined, 'on the first page');
  return {
    note: 'The date is from the first page.',
    ...fromSingleSource(agreed, page, 'on the first page'),
  };
}

/** The day of a meeting, from normalized names and the top of the first page. */
export function findDate(names: string[], heading: string, today: string): DateFinding {
  const finding = compareSources(names, heading, today);
  const [date = ''] = finding.choices;
  if (finding.question || date <= today) return finding;
  return {
    choices: finding.choices,
    question: `${formatDate(date)} has not come yet. When was the meeting?`,
  };
}
