import { REDACTED } from '@cairn/contracts';

/** Scripts that put no spaces between words, so a name there has letters on both sides. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}';
const IN_WORD = `(?![${UNSPACED}])[\\p{L}\\p{N}]`;
const isInWord = (letter = '') => new RegExp(IN_WORD, 'u').test(letter);

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** One character as it may have been typed elsewhere in the same minutes. */
function spellings(letter: string) {
  if (letter === ' ') return '[\\s_]+';
  if (/['‘’ʼ]/.test(letter)) return "['‘’ʼ]";
  if (/\p{Pd}/u.test(letter)) return '\\p{Pd}';
  const apart = letter.normalize('NFD');
  return apart === letter ? escaped(letter) : `(?:${letter}|${escaped(apart)})`;
}

/** "509-555-0199" is also "(509) 555-0199" and "509.555.0199". */
function phoneNumber(line: string) {
  const digits = line.match(/\d/g) ?? [];
  if (digits.length < 7 || !/^[\d\s()+.\p{Pd}]+$/u.test(line)) return undefined;
  return `(?:\\+|\\((?=\\d+\\)))?(?<!\\d)${digits.join('[\\s_().\\p{Pd}]{0,3}')}(?!\\d)`;
}

function phrase(line: string) {
  const letters = [
    ...line
      .normalize('NFC')
      .replace(/[\s_]+/g, ' ')
      .trim(),
  ];
  const start = isInWord(letters[0]) ? `(?<!${IN_WORD})` : '';
  const end = isInWord(letters.at(-1)) ? `(?!${IN_WORD}|\\p{M})` : '';
  return start + letters.map(spellings).join('') + end;
}

/** Finds each line as whole words, in any case and across line breaks: "Ann" leaves "Annual" alone. */
export function patternOf(words: string) {
  const lines = words.split('\n').filter((line) => line.trim());
  // The longest first, or "Ann" would leave half of "Ann Vale" behind.
  const pattern = new RegExp(
    lines
      .sort((a, b) => b.length - a.length)
      .map((line) => phoneNumber(line) ?? phrase(line))
      .join('|'),
    'giu',
  );
  return {
    isIn: (text: string) => text.search(pattern) >= 0,
    placesIn: (text: string) => [...text.matchAll(pattern)],
    strike: (text: string) => text.replace(pattern, REDACTED),
  };
}

export type Pattern = ReturnType<typeof patternOf>;
