import { meetingTypes } from '@cairn/contracts';

export type MeetingType = keyof typeof meetingTypes;

export interface TypeFinding {
  /** Absent when nothing names one, or when it is in question. */
  type?: MeetingType;
  question?: string;
}

/** A "special board meeting" is special, so the board comes last. */
const WORDS: [MeetingType, string][] = [
  ['annual-meeting', 'annual|agm'],
  ['special-meeting', 'special|emergency'],
  ['project-meeting', 'project|committee'],
  ['general-meeting', 'general|membership|town hall'],
  ['board-meeting', 'board|bod|directors|regular'],
];

const NOT_OF_A_MEETING = /(?:annual|special|general|project) (?:budget|report|dues|assessment|ledger|fund)/gi;

/** A letterhead says "Board of Directors" for any meeting, so only the meeting's own name counts. */
const NAME_OF_MEETING = /(?:[\p{L}'’]+ ){0,4}(?:meeting|mtg)\b(?: of the \p{L}+)?/giu;

function typeIn(text: string) {
  const words = text.replace(NOT_OF_A_MEETING, '');
  return WORDS.find(([, any]) => new RegExp(`(?<![a-z])(?:${any})(?![a-z])`, 'i').test(words))?.[0];
}

function typeOnPage(heading: string) {
  const names = heading.match(NAME_OF_MEETING) ?? [];
  return names
    .map((name) => (/\b(next|last|previous)\b/i.test(name) ? undefined : typeIn(name)))
    .find(Boolean);
}

/** `names` are the file's and then its folders'. Folders hold mixed files, so they are only a fallback. */
export function findType([name = '', ...folders]: string[], heading: string): TypeFinding {
  const [named, onPage] = [typeIn(name), typeOnPage(heading)];
  if (named && onPage && named !== onPage) {
    const says = `The name says ${meetingTypes[named]}, but the first page says ${meetingTypes[onPage]}`;
    return { question: `${says}. What kind of meeting was it?` };
  }
  return { type: named ?? onPage ?? folders.map(typeIn).find(Boolean) };
}
