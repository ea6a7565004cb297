import { REDACTED } from '@cairn/contracts';
import { groupBy } from '@cairn/runtime';

/** Scripts that put no spaces between words, so a name there has letters on both sides. */
export const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}';
const IN_WORD = `(?![${UNSPACED}])[\\p{L}\\p{N}]`;
const isInWord = (letter = '') => new RegExp(IN_WORD, 'u').test(letter);

const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const ACCENTS = /[\u0300-\u036f]/g;

/** Removes accents and case. Uppercasing also unifies the two Greek sigmas. */
export const fold = (text: string) => text.normalize('NFKD').replace(ACCENTS, '').toUpperCase();

/** The Latin, Greek and Cyrillic letters, grouped by what they fold to. */
const VARIANTS = groupBy(
  Array.from({ length: 0x2000 }, (_, code) => String.fromCodePoint(code)).filter((letter) =>
    /\p{LC}/u.test(letter),
  ),
  fold,
);

const listVariants = (letter: string) => [letter, ...(VARIANTS.get(fold(letter)) ?? [])].join('');

/** A pattern for one character's variants, such as those in file names, URLs and bold markup. */
function toLetterPattern(letter: string) {
  if (letter === ' ') return '(?:[\\s_.+*\\p{Pd}]|%20)+';
  if (/['‘’ʼ]/.test(letter)) return "['‘’ʼ]";
  if (/\p{Pd}/u.test(letter)) return '\\p{Pd}\\s*';
  if (!/\p{L}/u.test(letter)) return escapeRegExp(letter);
  const apart = letter.normalize('NFD');
  if (apart !== letter && !VARIANTS.has(fold(letter))) return `(?:${letter}|${apart})`;
  return `[${listVariants(letter)}]${ACCENTS.source}*`;
}

/** Where a word was broken at the end of a line. */
const BREAK = '(?:\\u00ad\\s*|-\\s+)?';

/** A loose Postgres regex that preselects rows: the longest word's letters, in order. */
function toLoosePattern(line: string) {
  const [longest = ''] = (line.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? []).sort(
    (a, b) => b.length - a.length,
  );
  return [...longest]
    .slice(0, 20)
    .map((letter) => `[${listVariants(letter)}${[...letter.normalize('NFD')][0]}]`)
    .join('[^0-9A-Za-z]*');
}

/** "509-555-0199" is also "(509) 555-0199" and "509.555.0199". */
function toPhonePattern(line: string) {
  const digits = line.match(/\d/g) ?? [];
  if (digits.length < 7 || !/^[\d\s()+.\p{Pd}]+$/u.test(line)) return undefined;
  return `(?:\\+|\\((?=\\d+\\)))?(?<!\\d)${digits.join('[\\s_().\\p{Pd}]{0,3}')}(?!\\d)`;
}

/** Longer passages skip letter variants, which could exceed the regex size limit. */
const MAX_FLEXIBLE_LENGTH = 300;

function toPhrasePattern(line: string) {
  const letters = [
    ...line
      .normalize('NFC')
      .replace(/[\s_]+/g, ' ')
      .trim(),
  ];
  const start = isInWord(letters[0]) ? `(?<!${IN_WORD})` : '';
  const end = isInWord(letters.at(-1)) ? `(?!${IN_WORD}|\\p{M})` : '';
  const body =
    letters.length > MAX_FLEXIBLE_LENGTH
      ? letters.map((letter) => (/\p{L}/u.test(letter) ? letter : toLetterPattern(letter))).join('')
      : letters.map(toLetterPattern).join(BREAK);
  return start + body + end;
}

/** Finds each line as whole words, in any case, with any accents and across line breaks: "Ann" leaves "Annual" alone. */
export function createPattern(words: string) {
  const lines = words.split('\n').filter((line) => line.trim());
  // The longest first, or "Ann" would leave half of "Ann Vale" behind.
  const pattern = new RegExp(
    lines
      .sort((a, b) => b.length - a.length)
      .map((line) => toPhonePattern(line) ?? toPhrasePattern(line))
      .join('|'),
    'giu',
  );
  return {
    lines,
    rough: lines.map(toLoosePattern).join('|'),
    isIn: (text: string) => text.search(pattern) >= 0,
    placesIn: (text: string) => [...text.matchAll(pattern)],
    strike: (text: string) => text.replace(pattern, REDACTED),
  };
}

export type Pattern = ReturnType<typeof createPattern>;
