import { findDates, parseDateParts } from './written-dates';

/** Other documents that are commonly found in an association's folders. */
const OTHER_DOCUMENTS: [string, RegExp][] = [
  ['bylaws', /\bby[ -]?laws\b/i],
  ['covenants', /\b(?:covenants|cc ?& ?r'?s?|ccrs|declaration)\b/i],
  ['articles of incorporation', /\barticles of (?:incorporation|association)\b/i],
  ['rules or a policy', /\b(?:rules|regulations|polic(?:y|ies)|guidelines|handbook)\b/i],
  ['a newsletter', /\b(?:news ?letter|news|gazette|bulletin|vol(?:ume|\.)? \d+|issue (?:no\. |#)?\d+)\b/i],
  ['a notice or a form', /\b(?:notice|proxy|ballot|flyer|application|form|sign[ -]in)\b/i],
  ['a letter', /\bletter\b|^dear /i],
  [
    'a business paper',
    /\b(?:contract|agreement|invoice|estimate|proposal|insurance|reserve study|resolution|map)\b/i,
  ],
];

const MINUTES = /\b(?:minutes|mins)\b/i;
const PROCEEDINGS =
  /\bcalled\b.{0,60}\bto order\b|\b(?:adjourned|seconded)\b|\bmotion (?:carried|passed)\b|^(?:\w+ ){0,3}present:/im;
const TITLE_LINES = 5;
const MAX_TITLE_LENGTH = 80;
const SENTENCE = /\b(?:is|are|was|were|will|shall|has|have|the board)\b|\p{Ll}{4}\.$/iu;

interface Paper {
  /** The file's, and then its folders'. */
  names: string[];
  title: string;
  text: string;
  category: string;
}

/** Why a file may be something other than a meeting's record. */
export function findDoubt({ names: [name = ''], title, text, category }: Paper, today: string) {
  if (MINUTES.test(name)) return undefined;
  const lines = title.split('\n', TITLE_LINES).filter((line) => line.length <= MAX_TITLE_LENGTH);
  const titles = lines.filter((line) => !SENTENCE.test(line) || /^(?:by ?laws|minutes)\b/i.test(line));
  const findKind = (words: string) => OTHER_DOCUMENTS.find(([, pattern]) => pattern.test(words))?.[0];
  const isTitled = titles.some((line) => MINUTES.test(line));
  const hasProceedings = PROCEEDINGS.test(text);
  const namesMeeting = [name, ...titles].some((line) => /\b(?:meeting|mtg|agm)\b/i.test(line));
  // "Rules Committee Meeting" is a meeting, and "Notice of Annual Meeting" is not.
  if ((isTitled && !findKind(name)) || ((isTitled || namesMeeting) && hasProceedings)) return undefined;

  const kind = category === 'minutes' ? [name, ...titles].map(findKind).find(Boolean) : undefined;
  if (kind)
    return `This looks like ${kind}, not minutes. If it is a document for the library, leave it out and add it under Documents.`;
  // Most minutes files are named only by their date.
  const isNamedForDay = findDates(name, today).dates.length > 0 || parseDateParts(name).day !== undefined;
  if (!text || hasProceedings || namesMeeting || isNamedForDay) return undefined;
  return 'Nothing in this file says that it is the minutes of a meeting. If it is a document for the library, leave it out and add it under Documents.';
}
