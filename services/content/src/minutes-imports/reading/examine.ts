import { textProblems, type FileText } from '@cairn/contracts';
import { findDate, type DateFinding } from './meeting-date';
import { findType, type TypeFinding } from './meeting-type';
import { plain } from './written-dates';

/** What one file says about itself. */
export interface Findings {
  date: DateFinding;
  type: TypeFinding;
  category: string;
  isDraft: boolean;
  heldBecause?: string;
  /** Why it must not become the record of a meeting: nobody could open it. */
  refusal?: string;
}

/** How much of the first page is searched for the meeting's date, and for its kind. */
const HEADING_LENGTH = 600;
const TITLE_LENGTH = 250;

const PRIVATE_MATTERS = [
  '(?:executive|exec|closed) ?sessions?',
  'in camera',
  'lien(?:s|ed|holders?)?',
  'foreclos(?:e|ed|ing|ures?)',
  '(?:unpaid|overdue|outstanding|back|late|non ?payment of) (?:\\w+ ){0,2}(?:dues|assessments?)',
  '(?:unpaid|overdue) (?:fees|fines|accounts?|balances?)',
  '(?:dues|assessments?) (?:\\w+ ){0,2}(?:unpaid|overdue|outstanding|owed|in default)',
  '(?:behind (?:on|in)|not (?:yet )?paid|(?:fail(?:ed|ure)|refus(?:ed|es)) to pay|owe[sd]?|owing) (?:\\w+ ){0,4}(?:dues|assessments?)',
  '(?:to|in) collections',
  'delinquen(?:t|cy|cies)',
  'arrears',
  'past ?due',
];
const PRIVATE_MATTER = new RegExp(`\\b(?:${PRIVATE_MATTERS.join('|')})\\b`, 'g');
const MOST_WORDS_NAMED = 5;

const CATEGORIES: [string, RegExp][] = [
  ['minutes', /minutes|\bmins\b/i],
  ['agenda', /agenda/i],
  ['financial', /treasurer|budget|financ/i],
  ['report', /report/i],
];

function privateMattersIn(text: string) {
  const words = text
    .replace(/\u00AD\s*|(?<=\p{Ll})-\s*\n\s*(?=\p{Ll})/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .toLowerCase();
  return [...new Set(words.match(PRIVATE_MATTER))].slice(0, MOST_WORDS_NAMED);
}

function reasonToHold(path: string, reading: FileText) {
  const pages = 'pages' in reading ? reading.pages : [];
  const matters = privateMattersIn(`${plain(path)}\n${pages.join('\n').normalize('NFKC')}`);
  if (matters.length > 0) return `It mentions ${matters.map((words) => `“${words}”`).join(', ')}.`;
  if ('problem' in reading)
    return `Its text could not be read, so it was not checked for private matters. ${textProblems[reading.problem]}`;
  if (reading.isCutShort) return 'Only part of its text could be read and checked for private matters.';
  return undefined;
}

function refusalOf(reading: FileText) {
  const problem = 'problem' in reading && reading.problem;
  return problem === 'encrypted' || problem === 'damaged' ? textProblems[problem] : undefined;
}

export function examine(path: string, reading: FileText, today: string): Findings {
  const names = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse()
    .map(plain);
  const [name = ''] = names;
  const firstPage = ('pages' in reading && reading.pages[0]) || '';
  const heading = plain(
    firstPage
      .replace(/[^\S\n]+/g, ' ')
      .trim()
      .slice(0, HEADING_LENGTH),
  );
  return {
    date: findDate(names, heading, today),
    type: findType(names, heading.slice(0, TITLE_LENGTH)),
    category: CATEGORIES.find(([, words]) => words.test(name))?.[0] ?? 'minutes',
    isDraft: /draft|unapproved/i.test(name),
    heldBecause: reasonToHold(path, reading),
    refusal: refusalOf(reading),
  };
}
