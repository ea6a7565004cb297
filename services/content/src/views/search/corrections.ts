import type { Viewer } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { loadDictionary } from './dictionary';
import { keepIndexed, listWordsFrom } from './ranking';
import type { Find } from './search.store';
import { listGuesses, listNames } from './spelling';
import type { LoadStems } from './stems';
import { createSynonymLoader } from './synonyms';
import { toProbe, type Term } from './terms';

const MAX_CORRECTED = 3;
const MAX_GUESSES = 20;

const toName = (found: string, typed: string) => `${found.charAt(0).toUpperCase()}’${typed}`;

/**
 * Corrects words to ones that a record has, or has a synonym of, if the viewer may see it. A hidden word is treated as
 * if no record had it.
 */
export function createCorrector(database: Database, find: Find, loadStems: LoadStems) {
  const loadSynonyms = createSynonymLoader(loadStems);

  async function keepVisible(guesses: string[], viewer: Viewer) {
    // Only the built-in synonyms, since the board's are not public.
    const [getStems, synonyms] = await Promise.all([loadStems(guesses), loadSynonyms('')]);
    const terms = guesses.map((word): Term => ({ typed: word, word, role: 'word' }));
    const probes = guesses.flatMap((word, term) =>
      [
        { words: word, stems: getStems(word) },
        ...(synonyms.byStems.get(getStems(word).join(' ')) ?? []),
      ].flatMap(({ words, stems }) => toProbe(words, stems, [term], 1)),
    );
    const { found } = await find({ terms, probes }, { viewer, page: { from: 0, to: 0 } });
    return guesses.filter((_, term) => found.some((result) => result.terms & (1 << term)));
  }

  async function correct(word: string, viewer: Viewer) {
    const dictionary = await loadDictionary();
    // "launch" is no slip for "lunch", and "spacees" is no word, though it stems like one.
    if (dictionary.has(word)) return undefined;
    async function findBest(round: string[]) {
      const indexed = (await keepIndexed(database, round)).flatMap(({ guess, isWritten }) =>
        isWritten || dictionary.has(guess) ? guess : [],
      );
      const guesses = [...new Set([...indexed, ...round.filter((guess) => dictionary.has(guess))])].slice(
        0,
        MAX_GUESSES,
      );
      return guesses.length > 0 ? (await keepVisible(guesses, viewer))[0] : undefined;
    }
    for await (const round of listGuesses(word, (prefixes) => listWordsFrom(database, prefixes))) {
      const best = await findBest(round);
      if (best === word) return undefined;
      // The index cannot tell "propan" from a word, since it is the stem of "propane".
      if (best) return dictionary.has(best) ? best : ((await findBest([`${best}e`])) ?? best);
    }
    return undefined;
  }

  return async function listCorrections(unknown: Term[], viewer: Viewer) {
    const corrections = [];
    for (const { typed, word } of unknown.slice(0, MAX_CORRECTED)) {
      const to = await correct(word, viewer);
      if (to) corrections.push({ from: typed, to: listNames(word).includes(to) ? toName(to, typed) : to });
    }
    return corrections;
  };
}
