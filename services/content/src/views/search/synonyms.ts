import { LRUCache } from 'lru-cache';
import { loadDictionary } from './dictionary';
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
  const dictionary = await loadDictionary();
  const synonyms: Synonyms = { byStems: new Map(), idioms: new Map() };
  for (const group of groups) {
    const all = group.map((words) => ({ words, stems: getStems(words) }));
    // The index has "past due" and "in memoriam", but "no water" would be only "water".
    const usable = all.filter(
      ({ words, stems }) =>
        stems.length >
        (words.includes(' ') && words.split(' ').every((word) => dictionary.has(word)) ? 1 : 0),
    );
    for (const asked of all) {
      const others = usable.filter((other) => other !== asked);
      const key = asked.stems.join(' ');
      if (usable.includes(asked))
        synonyms.byStems.set(key, [...(synonyms.byStems.get(key) ?? []), ...others]);
      else if (asked.words.includes(' ') && others[0]) synonyms.idioms.set(asked.words, others[0].words);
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
