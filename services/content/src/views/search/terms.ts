// Turns what a resident typed into terms, and the ways in which a record can have each.
import { fold, WORD } from '../../core';
import { loadDictionary } from './dictionary';
import type { GetStems, LoadStems } from './stems';
import { FILLER } from './vocabulary';

const MAX_WORDS = 24;
/** Each term is a bit of an integer. */
export const MAX_TERMS = 30;
/** A shorter beginning or half of a word matches too many others. */
const MIN_PART = 3;
const MAX_SPLIT_LENGTH = 20;

/** What a match is worth, where the word itself is 1. */
const WEIGHTS = { compound: 0.9, synonym: 0.55, inTitle: 0.3, beginning: 0.06 };

export interface Term {
  typed: string;
  word: string;
  /** A result must have each `phrase`, and is whole when it has each `word`. The others only add to its rank. */
  role: 'phrase' | 'word' | 'extra';
}

const EXTRA: Term = { typed: '', word: '', role: 'extra' };

/** One way to have some terms: a stem, the beginning of a word, or words together. */
export interface Probe {
  terms: number[];
  weight: number;
  /** With a `prefix`, entries that have this stem are left out, since another probe finds them. */
  stem?: string;
  prefix?: string;
  phrase?: string;
  /** For marking the words in a result. */
  stems: string[];
}

export interface Search {
  terms: Term[];
  probes: Probe[];
}

export interface Synonyms {
  /** What may stand for some words. */
  byStems: Map<string, { words: string; stems: string[] }[]>;
  /** What is meant by words such as "get out", which the index is too coarse to find. */
  idioms: Map<string, string>;
}

interface Word {
  typed: string;
  word: string;
  /** It is the number in a code such as DS-76. */
  isInCode: boolean;
}

function listWords(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: typed, index }) => ({
    typed,
    word: fold(typed),
    isInCode: /\p{L}[-#./]$/u.test(text.slice(0, index)),
  }));
}

export const toPhrase = (text: string) =>
  listWords(text)
    .map(({ word }) => word)
    .join(' ');

/** Every decision is the board's and was voted on, and every phone has a number, but few records say so. */
const GOES_UNSAID =
  /\bboard (?=(decided?|voted?|agreed?|approved?|say|said)\b)|\bvote (?=(on|to|about|against) \w)|(?<=phone )numbers?\b/gi;

/** "snowplow" as "snow plow", a phone number or "Vandermeer" in its three parts, and "DS7604" as "DS 7604". */
function listSplits(word: string, dictionary: Set<string>) {
  if (/^\d{10}$/.test(word)) return [word.replace(/(...)(...)/, '$1 $2 ')];
  if (/\d/.test(word)) return [word.replace(/(?<=\D)(?=\d)|(?<=\d)(?=\D)/g, ' ')];
  const count = word.length > MAX_SPLIT_LENGTH ? 0 : word.length - 2 * MIN_PART + 1;
  // Each split costs a lookup, and a common word can only end in another: "non profit", but not "gen erator".
  return Array.from({ length: count }, (_, at) => at + MIN_PART)
    .filter((at) => !dictionary.has(word) || dictionary.has(word.slice(at)))
    .map((at) => `${word.slice(0, at)} ${word.slice(at)}`)
    .concat(/^vander.../.test(word) ? word.replace('vander', 'van der ') : []);
}

/** The stemmer leaves the s on "RVs". */
export const listPlurals = (word: string) =>
  /^[^aeiouy\d]{2,5}$/.test(word) ? [word.endsWith('s') ? word.slice(0, -1) : `${word}s`] : [];

const join = (words: Word[], glue: string) => words.map(({ word }) => word).join(glue);
const listPairs = (words: Word[]) => words.slice(1).map((_, at) => words.slice(at, at + 2));

export function toProbe(words: string, stems: string[], terms: number[], weight: number): Probe[] {
  if (stems.length === 0 || terms.length === 0) return [];
  return [{ terms, weight, stems, ...(stems.length === 1 ? { stem: stems[0] } : { phrase: words }) }];
}

interface Language {
  synonyms: Synonyms;
  dictionary: Set<string>;
  getStems: GetStems;
}

function toSearch(words: Word[], phrases: string[], { synonyms, dictionary, getStems }: Language): Search {
  const terms: Term[] = [];
  const probes: Probe[] = [];
  const addTerm = (term: Term) => (terms.length < MAX_TERMS ? [terms.push(term) - 1] : []);
  const add = (text: string, to: number[], weight: number) =>
    probes.push(...toProbe(text, getStems(text), to, weight));

  for (const typed of phrases.filter((phrase) => getStems(phrase).length > 0))
    add(typed, addTerm({ typed, word: typed, role: 'phrase' }), 1);

  const meaningful = words.filter(({ word }) => getStems(word).length > 0);
  // In "What are the rules?", the rules are the subject.
  const hasSubject = terms.length > 0 || meaningful.some(({ word }) => !FILLER.has(word));
  const termsByStem = new Map<string, number[]>();
  const toKey = (text: string) => getStems(text).join(' ');
  const findTerms = (some: Word[]) => some.flatMap(({ word }) => termsByStem.get(toKey(word)) ?? []);

  const hasOthers = meaningful.filter(({ word }) => !FILLER.has(word)).length > 1;
  let beginnings: number[] | undefined;

  for (const { typed, word, isInCode } of meaningful) {
    if (termsByStem.has(toKey(word))) continue;
    const isFiller = hasSubject && FILLER.has(word);
    const term = addTerm({ typed, word, role: isFiller ? 'extra' : 'word' });
    termsByStem.set(toKey(word), term);
    add(word, term, isFiller ? 0.25 : 1);
    if (isFiller || term.length === 0) continue;
    for (const split of listSplits(word, dictionary).filter((split) => getStems(split).length > 1))
      add(split, term, WEIGHTS.compound);
    for (const plural of listPlurals(word)) add(plural, term, WEIGHTS.compound);
    // 120 must not find 1200.
    if (!isInCode && (word.length < MIN_PART || !/\D/.test(word))) continue;
    // In "flu shot", flu is a whole word, which a record about flushing does not have.
    const to = hasOthers && dictionary.has(word) ? (beginnings ??= addTerm(EXTRA)) : term;
    probes.push(
      { terms: to, weight: WEIGHTS.beginning, prefix: word, stem: getStems(word)[0], stems: [] },
      { terms: to, weight: WEIGHTS.inTitle, prefix: `^${word}`, stems: [] },
    );
  }

  const runsByKey = new Map<string, Word[]>();
  for (const pair of listPairs(words)) {
    // "a round" is not "around", but "by-laws" are bylaws.
    if (pair.every(({ word }) => word.length > 1)) {
      add(join(pair, ''), findTerms(pair), WEIGHTS.compound);
      runsByKey.set(toKey(join(pair, '')), pair);
    }
    // Words that stand together in the question count for more where they stand together.
    const roles = findTerms(pair).map((term) => terms[term]?.role);
    if (roles.length === 2 && roles.includes('word')) add(join(pair, ' '), addTerm(EXTRA), 0.3);
  }

  const runs = [1, 2, 3].flatMap((length) => meaningful.map((_, at) => meaningful.slice(at, at + length)));
  for (const run of runs) runsByKey.set(run.map(({ word }) => toKey(word)).join(' '), run);
  for (const [key, run] of runsByKey)
    for (const { words, stems } of synonyms.byStems.get(key) ?? [])
      probes.push(...toProbe(words, stems, findTerms(run), WEIGHTS.synonym));
  return { terms, probes };
}

/** What was typed never reaches Postgres as syntax, so any punctuation is safe. An unmatched quote is ignored. */
export async function parseSearch(
  typed: string,
  own: { synonyms: Synonyms; corrections: { from: string; to: string }[] },
  loadStems: LoadStems,
) {
  const phrases: string[] = [];
  const rest = typed.replace(/["“”„«»]([^"“”„«»]*)["“”„«»]/g, (_, phrase: string) => {
    phrases.push(toPhrase(phrase));
    return ' ';
  });
  const words = listWords(rest.replace(GOES_UNSAID, '')).slice(0, MAX_WORDS);
  for (const word of words)
    word.word = fold(own.corrections.find(({ from }) => from === word.typed)?.to ?? word.typed);
  const said = ` ${join(words, ' ')} `;
  for (const [idiom, meant] of own.synonyms.idioms)
    if (said.includes(` ${idiom} `) && words.length < MAX_WORDS) words.push(...listWords(meant));
  const dictionary = await loadDictionary();
  const getStems = await loadStems([
    ...phrases,
    ...words.flatMap(({ word }) => [word, ...listSplits(word, dictionary), ...listPlurals(word)]),
    ...listPairs(words).flatMap((pair) => [join(pair, ''), join(pair, ' ')]),
  ]);
  return toSearch(words, phrases, { synonyms: own.synonyms, dictionary, getStems });
}

/** Finds titles that have the beginning of every word. */
export function parseTitleSearch(typed: string): Search {
  const words = listWords(typed).slice(0, MAX_WORDS);
  return {
    terms: words.map((word) => ({ ...word, role: 'phrase' })),
    probes: words.map(({ word }, term) => ({ terms: [term], weight: 1, prefix: `^${word}`, stems: [] })),
  };
}
