import { isCommon, splitWords } from './common-words';
import { removeSpeakers, type PersonTest } from './people';
import type { Sentence } from './sentences';

const SESSION = String.raw`(?:(?:executive|exec\.?|closed|private)[ -]?(?:door )?(?:board )?(?:sessions?|meetings?)|in[ -]camera)`;
const pattern = (source: string) => new RegExp(source, 'iu');
const MENTION = pattern(String.raw`\b${SESSION}\b`);

const NOT_HELD = pattern(
  String.raw`\b(?:no|not|never|without|n't)\b (?:\w+ ){0,5}${SESSION}|${SESSION}\W+(?:\w+ ){0,3}(?:none|n/a|not?|cancell?ed|waived|if (?:needed|necessary|required)|as needed)\b`,
);
const NOTHING = /^\W*(?:none|n\/a|no\b|not\b|nothing|there (?:was|were) no)/i;
const BEGINS = pattern(
  String.raw`\b(?:enter(?:ed)?|in ?to|to|began|convened?|opened|called)(?: an?| the)? ${SESSION}|${SESSION} (?:\w+ )?(?:began|convened|opened|started|called to order)|^${SESSION} ?[:\p{Pd}]`,
);
const ENDS = pattern(
  String.raw`\b(?:reconven|resum|respectfully|next (?:\w+ )?meeting|open session|(?:return\w*|back) (?:in)?to|(?:out of|exit\w*|left|ended|closed|from)(?: the)? ${SESSION}|(?:meeting|session) (?:was )?(?:ended|closed|concluded)|adjourn\w*\b(?! (?:\w+ ){0,4}(?:in)?to\b))`,
);

/** What was decided or said, as opposed to the general topics that open minutes must name. */
const SUBSTANCE =
  /\$ ?\d|\b(?:voted|agreed|decided|resolved|approved|denied|rejected|authorized|directed|instructed|advised|recommended|told|said|alleged|admitted|complained|offer(?:ed)?|settle|sue|fired?|terminat\w+|dismiss\w*|hired|raise|salary|wages?|medical|diagnos\w+)\b/i;
/** Procedural wording about the session, which reveals nothing of its content. */
const PROCEDURE = new RegExp(
  [
    String.raw`\b(?:voted|agreed|decided|resolved|approved|recommended)(?: unanimously| \d\S*)? to (?:go|enter|move|adjourn|recess|convene|meet|hold|discuss|table|defer|take|return|exit|leave)\b`,
    String.raw`\b(?:motion|which|and) (?:was )?(?:unanimously )?approved\b|^approved(?: unanimously)?\W*$`,
    String.raw`\bno (?:\w+ ){1,4}(?:voted|decided|approved)`,
    String.raw`^(?:\w+ ){0,2}(?:present|attend\w+|absent|ayes|nays):.*`,
  ].join('|'),
  'giu',
);
const APPROVES_MINUTES = /^(?=.*\b(?:approv|accept)).*\bminutes\b/i;
/** The words that lead into what was talked about. */
const RECOUNTS = pattern(
  String.raw`^${SESSION} ?[:\p{Pd}]|\b(?:discuss(?:ed)?|heard|considered|about|regarding)\b`,
);
const TOPIC =
  /\b(?:legal|litigation|lawsuits?|personnel|contracts?|disciplin\w+|delinquen\w+|hearings?|collections?|violations?)\b/i;
const FUTURE_TENSE = /\b(?:will|would|should|may be|next)\b/i;

/** A title stands above the first sentence, within this many lines. */
const TITLE_LINES = 8;
const BODY = /\b(?:agenda|to order|roll call|present|attend\w+|quorum)\b/i;
const NOT_A_TITLE =
  /\b(?:follow\w*|preced\w*|prior|after|before|approv\w+|review|summary|report|disclosure|was|were|met|went|will|adjourn\w*|enter\w*|discuss\w*)\b/i;
/** With no stated end, a session is assumed to last this many sentences. */
const MAX_SESSION_SENTENCES = 12;

export const namesSession = (words: string) => MENTION.test(words) && !NOT_HELD.test(words);

const countWords = (text: string) => splitWords(text).length;

/** Whether a line makes the file the session's own record: a title, a page's header or its footer. */
function isTitle(sentences: Sentence[], at: number) {
  const { text, isListed, isLabel } = sentences[at] as Sentence;
  const [next, afterNext] = [sentences[at + 1]?.text ?? '', sentences[at + 2]];
  if (isListed || countWords(text) > 14 || NOT_A_TITLE.test(text) || NOTHING.test(next)) return false;
  const top = sentences.slice(0, Math.min(at, TITLE_LINES));
  const isFront = (line: Sentence) =>
    (line.isLabel || line.text.length < 40) && !line.isListed && !BODY.test(line.text);
  if (at < TITLE_LINES && top.every(isFront)) return true;
  const isLast = !afterNext && /^(?:page\b.*|[\d\W]*)$/i.test(next);
  return isLabel && isLast && !top.some((line) => /\bagenda\b/i.test(line.text));
}

/** Yields text that reveals a closed session's content. That it was held, and its general topics, are public. */
export function* findClosedSessions(sentences: Sentence[], hasPerson: PersonTest) {
  function revealsContent(text: string, isAccount: boolean) {
    if (APPROVES_MINUTES.test(text)) return false;
    const rest = removeSpeakers(text).replace(PROCEDURE, ' ');
    const particulars = splitWords(rest).filter((word) => !isCommon(word));
    return SUBSTANCE.test(rest) || hasPerson(rest) || (isAccount && particulars.length >= 2);
  }

  let opening: { text: string; at: number } | undefined;
  for (const [at, { text, isLabel, isListed }] of sentences.entries()) {
    const isShort = countWords(text) <= 6;
    if (MENTION.test(text)) {
      const isHeld = !NOT_HELD.test(text);
      const isPast = isHeld && !FUTURE_TENSE.test(text);
      if (
        isHeld
          ? isTitle(sentences, at) || revealsContent(text, isPast && RECOUNTS.test(text))
          : hasPerson(text)
      )
        yield text;
      const isHeading = isShort && (isLabel || countWords(text) === 2) && !APPROVES_MINUTES.test(text);
      opening = isPast && (isHeading || BEGINS.test(text)) && !ENDS.test(text) ? { text, at } : undefined;
    } else if (opening) {
      const isFirst = at === opening.at + 1;
      const isNextHeading =
        isLabel &&
        isShort &&
        !/\d/.test(text) &&
        !TOPIC.test(text) &&
        !(isFirst && isListed && hasPerson(text));
      if (
        ENDS.test(text) ||
        isNextHeading ||
        (isFirst && NOTHING.test(text)) ||
        at > opening.at + MAX_SESSION_SENTENCES
      )
        opening = undefined;
      else if (!/^page \d/i.test(text) && revealsContent(text, true))
        yield isFirst ? `${opening.text} ${text}` : text;
    }
  }
}
