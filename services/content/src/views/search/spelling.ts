// There is no list of the site's words, which could leak or outlive a redaction.
import { distance } from 'fastest-levenshtein';

const LETTERS = [...'etaoinsrlcdhumpgfbywvkxzjq'];
const VOWELS = [...'aeiouy'];
const SOUNDS = Object.entries({
  c: 's k',
  s: 'c z',
  k: 'c ck',
  z: 's',
  f: 'ph',
  ph: 'f',
  ck: 'k',
  j: 'g',
  g: 'j',
  ee: 'ea ie',
  ea: 'ee',
});

/** One wrong letter makes another real word of most shorter ones. */
const MIN_LENGTH = { slip: 4, anyEdit: 5, twoSlips: 6, twoEdits: 9, threeEdits: 11 };
const MAX_LENGTH = 16;

type ListWordsFrom = (prefixes: string[]) => Promise<string[]>;

/** `edit` gets each ending of the word, and answers the endings to try in its place. */
const editEach = (word: string, edit: (rest: string) => string[]) =>
  Array.from({ length: word.length + 1 }, (_, at) =>
    edit(word.slice(at)).map((rest) => word.slice(0, at) + rest),
  ).flat();

/** The mistakes of someone who spells by ear or types fast. */
const listSlips = (word: string) =>
  editEach(word, (rest) => {
    const [first = '', second = '', after] = [rest[0], rest[1], rest.slice(1)];
    if (!first) return ['e'];
    return [
      first === second ? after : first + rest,
      second + first + rest.slice(2),
      ...(VOWELS.includes(first) && word.length >= MIN_LENGTH.anyEdit
        ? [...VOWELS, ''].map((vowel) => vowel + after)
        : []),
      ...SOUNDS.filter(([from]) => rest.startsWith(from)).flatMap(([from, all]) =>
        all.split(' ').map((to) => to + rest.slice(from.length)),
      ),
    ];
  });

/** A letter is left out more often than it is mistyped or added: "presdent" is "president" before "present". */
const EDITS = [
  (rest: string) => LETTERS.map((letter) => letter + rest),
  (rest: string) => [...LETTERS, ''].map((letter) => letter + rest.slice(1)),
];

/** The first letter is seldom the wrong one, and changing it makes "tower" of "power". */
const listEdits = (word: string) =>
  EDITS.flatMap((edit) => editEach(word.slice(1), edit)).map((rest) => word.slice(0, 1) + rest);

/** The index spells O’Rourke and D’Amico with no apostrophe. */
export const listNames = (word: string) => [`o${word}`, `d${word}`];

/** A long word can be far off and still be plain, as "defibulator" is. Its beginning is usually right. */
async function listNear(word: string, listWordsFrom: ListWordsFrom) {
  const most = word.length < MIN_LENGTH.threeEdits ? 2 : 3;
  return (await listWordsFrom([3, 4, 5].map((length) => word.slice(0, length))))
    .filter((other) => distance(word, other) <= most)
    .sort((a, b) => distance(word, a) - distance(word, b) || a.localeCompare(b));
}

/** Rounds of guesses at what was meant, the likeliest first. A later round is for when an earlier one finds nothing. */
export async function* listGuesses(word: string, listWordsFrom: ListWordsFrom) {
  // The word itself comes first, since it may be in records of another kind or year.
  yield [word];
  if (!/^[a-z]+$/.test(word) || word.length < MIN_LENGTH.slip || word.length > MAX_LENGTH) return;
  const slips = listSlips(word);
  const seen = new Set([word]);
  const keepNew = (guesses: string[]) => guesses.filter((guess) => !seen.has(guess) && seen.add(guess));
  yield keepNew(
    word.length < MIN_LENGTH.anyEdit ? slips : [...slips, ...listEdits(word), ...listNames(word)],
  );
  // Few records have the plural of a name.
  if (word.length >= MIN_LENGTH.twoSlips && word.endsWith('s')) yield keepNew(listSlips(word.slice(0, -1)));
  if (word.length >= MIN_LENGTH.twoSlips) yield keepNew(slips.flatMap(listSlips));
  if (word.length >= MIN_LENGTH.twoEdits) yield keepNew(await listNear(word, listWordsFrom));
}
