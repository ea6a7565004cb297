import { LRUCache } from 'lru-cache';
import type { LoadStems } from './stems';
import { listPlurals, toPhrase, type Synonyms } from './terms';
import { SYNONYMS } from './vocabulary';

const parseGroup = (line: string) =>
  line
    .split(/[,;=]/)
    .map((synonym) => toPhrase(synonym).replace(/^(the|an?|our) /, ''))
    .flatMap((words) => [words, ...listPlurals(words)]);

async function indexSynonyms(text: string, loadStems: LoadStems) {
  const groups = text.split('\n').map(parseGroup);
  const getStems = await loadStems(groups.flat());
  const synonyms: Synonyms = new Map();
  for (const group of groups) {
    // "past due" is kept, but "no water" would be only "water".
    const usable = group
      .map((words) => ({ words, stems: getStems(words) }))
      .filter(({ words, stems }) => stems.length > (words.includes(' ') ? 1 : 0));
    for (const asked of usable) {
      const key = asked.stems.join(' ');
      synonyms.set(key, [...(synonyms.get(key) ?? []), ...usable.filter((other) => other !== asked)]);
    }
  }
  return synonyms;
}

/** The built-in synonyms together with the board's, worked out again only when those change. */
export function createSynonymLoader(loadStems: LoadStems) {
  const latest = new LRUCache<string, Synonyms>({
    max: 1,
    ignoreFetchAbort: true,
    fetchMethod: (own) => indexSynonyms(`${SYNONYMS}\n${own}`, loadStems),
  });
  return (own: string) => latest.forceFetch(own);
}
