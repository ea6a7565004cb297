import { REDACTED } from '@cairn/contracts';
import { sign, type Database } from '@cairn/runtime';
import { yieldToEventLoop } from '../event-loop/yield-to-event-loop';
import { REDACTED_WORDS } from '../documents/holds';
import { fold, UNSPACED } from './pattern';

const WORDS = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu');

/** A phrase counts as its letters and digits alone, however it is spaced, broken or punctuated. */
const splitWords = (text: string) =>
  [...text.matchAll(WORDS)].map(({ 0: word, index }) => ({
    letters: fold(word),
    start: index,
    end: index + word.length,
  }));

const signLetters = (secret: string, letters: string) => sign(secret, `redacted words ${letters}`);

export interface Digest {
  digest: string;
  length: number;
  /** Identifies the secret that it was made with. */
  keyId: string;
}

/**
 * The site must check new files for redacted words without storing the words. So it keeps a digest of each line,
 * keyed with its secret to prevent guessing from a list of names.
 */
export function toDigest(secret: string, line: string): Digest {
  const letters = splitWords(line).reduce((all, word) => all + word.letters, '');
  return { digest: signLetters(secret, letters), length: letters.length, keyId: signLetters(secret, '') };
}

export function createChecker(secret: string, digests: Digest[]) {
  const known = new Set(digests.map(({ digest }) => digest));
  const lengths = new Set(digests.map(({ length }) => length));
  const longest = Math.max(0, ...lengths);

  /** Where the longest redacted phrase that begins with this word ends. */
  function findEnd(words: ReturnType<typeof splitWords>, first: number) {
    let [letters, found] = ['', -1];
    for (let last = first; last < words.length && letters.length < longest; last += 1) {
      letters += words[last]?.letters ?? '';
      if (lengths.has(letters.length) && known.has(signLetters(secret, letters))) found = last;
    }
    return words[found]?.end;
  }

  return {
    /** False once the secret has changed, since older digests then match nothing. */
    isComplete: digests.every(({ keyId }) => keyId === signLetters(secret, '')),

    strike: async (text: string) => {
      const words = splitWords(text);
      let [struck, done] = ['', 0];
      for (const [index, { start }] of words.entries()) {
        const end = start >= done && findEnd(words, index);
        if (end) [struck, done] = [struck + text.slice(done, start) + REDACTED, end];
        await yieldToEventLoop();
      }
      return struck + text.slice(done);
    },
  };
}

/** Returns a checker for everything that has been redacted on this site. */
export const loadChecker = async (database: Database, secret: string) =>
  createChecker(secret, await database<Digest>(REDACTED_WORDS));
