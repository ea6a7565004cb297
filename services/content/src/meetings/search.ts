import type { Query } from '@cairn/runtime';

const APOSTROPHES = /['‘’ʼʻ`´′]/g;

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Nearly every note holds these, and one that writes "&" for "and" should still be found. */
const FILLERS = new Set([
  'a',
  'an',
  'and',
  'at',
  'for',
  'in',
  'is',
  'of',
  'on',
  'the',
  'to',
  'what',
  'whats',
]);

function wordsOf(text: string) {
  const folded = text
    .replace(APOSTROPHES, '')
    .replace(/(\d),(?=\d{3})/g, '$1')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
  return [...new Set(folded.match(/[\p{L}\p{N}]+/gu))];
}

/** Kept beside a note: each of its words once, with no accents, capitals or punctuation. */
export const searchTextOf = (texts: (string | null | undefined)[]) => wordsOf(texts.join(' ')).join(' ');

/** Keeps the notes that hold every word, whole or inside a longer one. With no words, it keeps none. */
export function matching(query: Query, search: string) {
  const words = wordsOf(search).filter((word) => !FILLERS.has(word));
  if (words.length === 0) return query.whereRaw('false');
  // Without its "s", a plural finds the singular too.
  const stems = words.map((word) => word.replace(/(?<=\p{L}{2}[^s])s$/u, ''));
  return query.whereRaw('"searchText" like all (?)', [stems.map((stem) => `%${stem}%`)]);
}
