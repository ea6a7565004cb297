import { textProblems, type FileText } from '@cairn/contracts';
import { findDate, type DateFinding } from './meeting-date';
import { askIfSeveralMeetings } from './several-meetings';
import { findHold, type Hold } from './privacy/hold';
import { findDoubt } from './not-minutes';
import { findType, type TypeFinding } from './meeting-type';
import { normalizeText } from './written-dates';

/** What a file's name and text reveal about it. */
export interface Findings {
  date: DateFinding;
  type: TypeFinding;
  category: string;
  isDraft: boolean;
  hold?: Hold;
  /** Why it may not be minutes at all. */
  doubt?: string;
  /** Why it cannot be imported: nobody could open it. */
  refusal?: string;
}

/** How much of the first page is searched for the meeting's date, and for its kind. */
const HEADING_LENGTH = 600;
const TITLE_LENGTH = 250;

const CATEGORIES: [string, RegExp][] = [
  ['minutes', /minutes|\bmins\b/i],
  ['agenda', /agenda/i],
  ['financial', /treasurer|budget|financ/i],
  ['report', /report/i],
];

function findRefusal(reading: FileText) {
  const problem = 'problem' in reading && reading.problem;
  return problem === 'encrypted' || problem === 'damaged' ? textProblems[problem] : undefined;
}

export function examine(path: string, reading: FileText, today: string): Findings {
  const names = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse()
    .map(normalizeText);
  const [name = ''] = names;
  const pages = 'pages' in reading ? reading.pages : [];
  const heading = normalizeText(
    (pages[0] ?? '')
      .replace(/[^\S\n]+/g, ' ')
      .trim()
      .slice(0, HEADING_LENGTH),
  );
  const title = heading.slice(0, TITLE_LENGTH);
  const isAgenda =
    /^.{0,40}\bagenda$/im.test(title.split('\n', 4).join('\n')) && !/minutes|called to order/i.test(title);
  const category = CATEGORIES.find(([, words]) => words.test(name))?.[0] ?? (isAgenda ? 'agenda' : 'minutes');
  return {
    date: askIfSeveralMeetings(pages, today) ?? findDate(names, heading, today),
    type: findType(names, title.replaceAll('\n', ' ')),
    category,
    isDraft: /draft|unapproved/i.test(name),
    hold: findHold(names, reading),
    doubt: findDoubt({ names, title, text: pages.slice(0, 3).join('\n'), category }, today),
    refusal: findRefusal(reading),
  };
}
