/** A line this long with no period is assumed to have wrapped. */
const FULL_LINE = 60;
const LIST_MARK =
  /^(?:[•●▪◦*o\p{Pd}]|\(?(?:\d{1,2}(?:\.\d{1,2})?|[A-Za-z]|[IVXivx]{1,5})[.)]|\d{1,2}\.\d{1,2}) +/u;
const FULL_STOP =
  /(?<=[.!?]["”)]?)(?<!\b(?:Mrs?|Ms|Dr|St|Rd|Nos?|Acct|Exec|exec|Jr|Sr|vs?|[A-Z])\.) (?=["“(]?\p{Lu})/u;

export interface Sentence {
  text: string;
  /** It is numbered or has a bullet, as on an agenda. */
  isListed: boolean;
  /** A whole line with no period: a heading, a marking or a table row. */
  isLabel: boolean;
}

const tidy = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\u00AD\s*|(?<=\p{Ll})-[^\S\n]*\n\s*(?=\p{Ll})/gu, '')
    .replace(/[\u200B-\u200D\uFEFF]/g, '')
    .replaceAll('’', "'")
    // Joins letter-spaced stamps, such as "D R A F T".
    .replace(/\b(?:\p{Lu} ){4,}\p{Lu}\b/gu, (letters) => letters.replaceAll(' ', ''))
    .replace(/(?<=\b(?:executive|closed))\s*\n\s*(?=session)/gi, ' ');

function continues(before: string, line: string) {
  if (LIST_MARK.test(line) || /[.!?:]$/.test(before)) return false;
  return (
    /^\p{Ll}/u.test(line) ||
    before.length >= FULL_LINE ||
    /(?:,|\b(?:the|of|on|to|and|a|for|by|against))$/i.test(before)
  );
}

/** Rejoins wrapped lines and splits them into sentences, keeping headings and table rows separate. */
export function splitSentences(text: string): Sentence[] {
  const paragraphs: string[] = [];
  let before: string | undefined;
  for (const line of tidy(text)
    .split('\n')
    .map((each) => each.replace(/\s+/g, ' ').trim())
    .filter(Boolean)) {
    paragraphs.push(before !== undefined && continues(before, line) ? `${paragraphs.pop()} ${line}` : line);
    before = line;
  }
  return paragraphs.flatMap((paragraph) => {
    const sentences = paragraph.replace(LIST_MARK, '').split(FULL_STOP);
    const isLabel = sentences.length === 1 && paragraph.length < 2 * FULL_LINE && !/[.!?]$/.test(paragraph);
    return sentences.map((each, at) => ({
      text: each,
      isListed: at === 0 && LIST_MARK.test(paragraph),
      isLabel,
    }));
  });
}
