// Whether a sentence points at one person or one home.
import { isCommon, splitWords } from './common-words';

const NOT_A_COUNT = String.raw`(?![\d,.]*(?:%| (?:days?|months?|years?|of)\b)|[,.]\d)`;
const PLACE = new RegExp(
  [
    String.raw`\b(?:lots?|units?|parcels?|apn|apt|cabins?|sites?|spaces?|tracts?|acct|accounts?|(?:home)?owner)\.? ?(?:nos?\.? ?|numbers? |ids? |ending (?:in )?|# ?)?[a-z]?-?\d+${NOT_A_COUNT}`,
    String.raw`\b(?:lot|unit|parcel|apn|acct|account): ?\d`,
    String.raw`\b\d{1,6} (?:(?!(?:days?|months?|the|to|on|of|for|in|and)\b)[a-z']+\.? ){1,3}(?:road|rd|street|st|lane|ln|drive|dr|way|court|ct|avenue|ave|spur|loop|trail|circle|cir|place|pl|terrace|blvd)\b`,
    String.raw`\b(?:mr|mrs|ms|dr)\.? [a-z]`,
    String.raw`(?:^|\s)#\d`,
  ].join('|'),
  'i',
);

const NAME = String.raw`(?<!\p{L})\p{Lu}[\p{L}'-]{0,30}\.?(?: \p{Lu}[\p{L}'-]{0,30}\.?){0,2}`;
const OFFICE =
  '(?:President|Treasurer|Secretary|Director|Chair|Manager|Attorney|president|treasurer|secretary|manager)';
const SPEAKS =
  '(?:moved(?= (?:to|that|and|for)\\b|[,.])|motioned|seconded|made a motion|reported|reports|presented|reviewed|explained|noted|stated|gave|provided|announced|called the|adjourned|asked(?! for)|wanted to know|informed the|advised that|read the|suggested|recommended|reminded|mailed|went over|sent(?= (?:\\d|out|letters|notices|reminders))|said|(?:will|to) (?:send|draft|contact|file|prepare|follow|call|check|review))';
/** Whoever moves or reports a matter is not its subject, and nor is a firm. */
const SPEAKER = new RegExp(
  [
    String.raw`${NAME}(?:,? \(?${OFFICE}[,)]?)? (?:also |then )?${SPEAKS}(?!\p{L})`,
    String.raw`\b(?:[Mm]otion(?:ed)?|MOTION|[Mm]oved|[Mm]ade|[Ss]econd(?:ed)?|[Pp]resented|[Gg]iven|[Ss]ubmitted|[Pp]repared|[Rr]eported)(?: by|:) ${NAME}`,
    String.raw`\b[Rr]eport(?: \p{Pd}| from)? \(?${NAME}\)?$`,
    String.raw`^${OFFICE},? \(?${NAME}\)?:`,
    String.raw`\(${NAME} ?/ ?${NAME}\)`,
    String.raw`\bM/S/[CP]:? ${NAME}(?:, | ?/ ?)${NAME}`,
    String.raw`(?:^Per|\b[Oo]ur attorney,) ${NAME},`,
    String.raw`${NAME},? (?:Association|Club|Management|Law|Bank|County|District|Services|Agency|LLC|LLP|Inc|HOA)\b`,
  ].join('|'),
  'gu',
);
const ABOUT_THEMSELVES =
  /\b(?:his|her|their own) (?:\w+ )?(?:account|dues|assessments?|lot|property|home|lien|balance|fees?|fines?|payments?)\b|\bs?he (?:owes|is|was|can(?:not|'t)|could not|has not|will pay|would pay)\b/i;

/** Positions in a sentence that only a debtor can fill. Case-insensitive, since scans may lose capitals. */
const DEBTOR =
  /(?<![\p{L}'])([\p{L}']+),? (?:still |currently |now )?(?:owes?|(?:is|are|was|were|remains?) (?:still |now |\w+ (?:days|months|years) )?(?:delinquent|behind|late|past due|in arrears|fined)|ha(?:s|ve)(?:(?: not|n't) (?:yet )?paid| promised| agreed to pay))\b|\b(?:liens?|foreclos\w+) (?:\w+ ){0,3}?against (?:the )?([\p{L}']+)/giu;
/** Context that marks a word as a name where any word would be capitalized: a table row or a possessive. */
const AFTER_A_NAME =
  /^(?:[\s,:\p{Pd}(]*(?:\$|\d|$)|, \p{Lu}| \p{Pd}|'s| (?:account|property|lien|family)\b)/u;

export const removeSpeakers = (sentence: string) =>
  ABOUT_THEMSELVES.test(sentence) ? sentence : sentence.replace(SPEAKER, ' someone ');

export type PersonTest = (sentence: string) => boolean;

/** `text` is the whole file. A word that also appears in lowercase there is not a name. */
export function createPersonTest(text: string): PersonTest {
  const small = new Set(text.match(/(?<![\p{L}@.])\p{Ll}+(?![\p{L}@]|\.\p{L})/gu));
  const isName = (word = '') =>
    /^\p{Lu}(?:.*\p{Ll}|\p{Lu}{4})/u.test(word) && !isCommon(word) && !small.has(word.toLowerCase());

  function hasName(sentence: string) {
    const words = splitWords(sentence);
    const hasSmallLetters = /\p{Ll}/u.test(sentence);
    return words.some((word, at) => {
      if (!isName(word)) return false;
      const [before = '', after = ''] = sentence.split(word.replace(/'s$/, ''));
      if (at > 0 && hasSmallLetters && !/[:\p{Pd}] $/u.test(before)) return true;
      return isName(words[at + 1]) || AFTER_A_NAME.test(after);
    });
  }

  return (whole) => {
    const sentence = removeSpeakers(whole);
    const debtors = [...sentence.matchAll(DEBTOR)].map(([, before, after]) => before ?? after ?? '');
    const isDebtor = (word: string) => /^\p{Lu}/u.test(word) && !isCommon(word);
    return PLACE.test(sentence) || debtors.some(isDebtor) || hasName(sentence);
  };
}
