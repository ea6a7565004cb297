import { splitWords } from './common-words';
import type { Sentence } from './sentences';

const MARKING =
  /\b(?:confidential|privileged|^private(?= ?[:\p{Pd}] |$)|off the record|attorney[ /-]client|(?:board|directors?'?|officers)(?: members?| of directors)?(?: use| eyes)?[ -]only(?! \p{Ll})|internal(?: use)? only|not for (?:\w+ ){0,2}(?:distribution|publication|release|posting|circulation|owners|homeowners|members|the public|the website)|not to be (?:shared|distributed|published|circulated)|do not (?:distribute|post|publish|share|circulate|forward|release)(?! (?!th(?:is|ese)|to\b|or\b|on\b|outside|online)\p{L}))\b/iu;
const DENIED = /\b(?:not|non|no|nothing)[ -](?:\w+ )?(?:confidential|privileged)/i;
const ABOUT_THIS_FILE =
  /\b(?:th(?:is|ese) (?:\w+ )?(?:minutes|documents?|notes|pages?|section|report|memo|record|information|part|item)|the (?:following|rest|remainder)|keep this)\b/i;
const ORDINARY_SENTENCE =
  /\b(?:is|are|was|were|be|will|has|have|remains?|kept|discuss\w*|ballots?|vot\w+|survey)\b/i;
/** The longest line that can count as a stamp. */
const MAX_STAMP_WORDS = 12;

export const hasMarking = (words: string) => MARKING.test(words);

/** "Confidential" as a stamp or of the file itself, and not as in "Ballots are confidential". */
export function isMarking({ text }: Sentence) {
  const { 0: marking, index } = MARKING.exec(text) ?? {};
  if (!marking || DENIED.test(text)) return false;
  const isAllCaps = marking === marking.toUpperCase() && /\p{Ll}/u.test(text);
  const isTag =
    !/\p{L}/u.test(text.slice(0, index)) &&
    /^ ?[:\p{Pd}\])]/u.test(text.slice(text.indexOf(marking) + marking.length));
  const isStamp =
    splitWords(text).length <= MAX_STAMP_WORDS && !ORDINARY_SENTENCE.test(text.replace(marking, ''));
  return isAllCaps || isTag || isStamp || ABOUT_THIS_FILE.test(text);
}
