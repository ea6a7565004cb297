// Postgres's own ts_headline would not see "Café" for "cafe", and takes far longer.
import { escapeHtml } from '@cairn/runtime';
import { fold, WORD } from '../../core';
import type { Probe } from './terms';

const LENGTH = 220;
const LEAD = 60;
const MAX_MARKS = 200;

/** A stem may end in a letter that the word lacks: "polici" for "policy", "vote" for "voting". */
function createStemTest(stem: string) {
  if (stem.length < 3 || /^\d+$/.test(stem)) return (word: string) => word === stem;
  const other = stem.replace(/i$/, 'y').replace(/e$/, 'ing');
  return (word: string) => word.startsWith(stem) || word.startsWith(other);
}

const isMarked = ({ weight, prefix }: Probe) => (prefix ? !prefix.startsWith('^') : weight >= 0.5);

/** What every word that a probe marks begins with, for each of its stems. */
const listBeginnings = ({ prefix, stems }: Probe) =>
  (prefix ? [prefix] : stems.map((stem) => stem.replace(/[ie]$/, ''))).map((beginning) =>
    beginning.replace(/[^a-z\d][^]*/, ''),
  );

function createMatcher(probes: Probe[]) {
  const marked = probes.filter(isMarked);
  const toAny = (place: number) => marked.map((probe) => listBeginnings(probe).at(place)).join('|');
  return {
    /** Half of a split word is marked only beside its other half, so "carpet" does not mark every "pet". */
    terms: marked.map(({ terms: [term = 0], prefix, stems }) => ({
      term,
      tests: prefix ? [(word: string) => word.startsWith(prefix)] : stems.map(createStemTest),
    })),
    /** Matches at or before the first word that may be marked. Words with accents, apostrophes or commas need folding. */
    firstCandidate: new RegExp(`${toAny(0)}|[^ -&(-~·]|\\d,`, 'i'),
    /** Spares most words the tests. */
    lastWord: new RegExp(`^(?:${toAny(-1)})`),
  };
}

type Matcher = ReturnType<typeof createMatcher>;

/** Where the words that end here begin, if they pass the tests in turn. Short words such as "of" may lie between. */
function findStart(words: { folded: string; start: number }[], tests: ((word: string) => boolean)[]) {
  let [at, test] = [words.length - 1, tests.length - 1];
  for (let word = words[at]; word; word = words[--at]) {
    if (tests[test]?.(word.folded)) test -= 1;
    else if (test === tests.length - 1 || word.folded.length > 4) return undefined;
    if (test < 0) return word.start;
  }
  return undefined;
}

function marksIn(text: string, { terms, firstCandidate, lastWord }: Matcher) {
  const candidate = text.search(firstCandidate);
  const from = candidate < 0 ? text.length : text.lastIndexOf(' ', candidate) + 1;
  const latest = new Map(terms.map(({ term }) => [term, -Infinity]));
  const marks: { start: number; end: number; term: number }[] = [];
  const words: { folded: string; start: number }[] = [];
  let stopAt = Infinity;
  for (const { 0: word, index: offset } of text.slice(from).matchAll(WORD)) {
    const index = from + offset;
    if (index > stopAt || marks.length >= MAX_MARKS) break;
    const folded = fold(word);
    words.push({ folded, start: index });
    if (!lastWord.test(folded)) continue;
    for (const { term, tests } of terms) {
      const start = findStart(words, tests);
      if (start === undefined) continue;
      const end = index + word.length;
      while ((marks.at(-1)?.end ?? 0) > start) marks.pop();
      marks.push({ start, end, term });
      latest.set(term, index);
      // The first passage with every term cannot be beaten, so the rest of a long text need not be read.
      if (end - Math.min(...latest.values()) <= LENGTH - LEAD) stopAt = Math.min(stopAt, index + LENGTH);
      break;
    }
  }
  return marks;
}

function toHtml(text: string, marks: { start: number; end: number }[], from: number, to: number) {
  let html = '';
  let at = from;
  for (const { start, end } of marks.filter((mark) => mark.start >= from && mark.end <= to)) {
    html += `${escapeHtml(text.slice(at, start))}<mark>${escapeHtml(text.slice(start, end))}</mark>`;
    at = end;
  }
  return (html + escapeHtml(text.slice(at, to))).replace(/\p{Surrogate}/gu, '');
}

/** The passage that holds most of the words, as HTML with each of them marked. */
function buildSnippet(whole: string, matcher: Matcher) {
  const text = whole.replace(/\s\s+|[^\S ]/g, ' ').trim();
  const marks = marksIn(text, matcher);
  const [best] = marks
    .map(({ start }, at) => {
      const terms = new Set<number>();
      for (let mark = marks[at]; mark && mark.end <= start + LENGTH - LEAD; mark = marks[++at])
        terms.add(mark.term);
      return { start, terms: terms.size };
    })
    .sort((a, b) => b.terms - a.terms);

  const wanted = Math.max(0, Math.min((best?.start ?? 0) - LEAD, text.length - LENGTH));
  // Cuts fall between words, where there are spaces to cut at.
  const afterSpace = text.indexOf(' ', wanted) + 1;
  const from = wanted > 0 && afterSpace > 0 && afterSpace <= (best?.start ?? 0) ? afterSpace : wanted;
  const lastSpace = text.lastIndexOf(' ', from + LENGTH);
  const to =
    from + LENGTH >= text.length ? text.length : lastSpace > from + LENGTH / 2 ? lastSpace : from + LENGTH;

  return `${from > 0 ? '… ' : ''}${toHtml(text, marks, from, to)}${to < text.length ? ' …' : ''}`;
}

export function createMarker(probes: Probe[]) {
  const matcher = createMatcher(probes);
  return {
    buildSnippet: (text: string) => buildSnippet(text, matcher),
    /** Undefined if the title has none of the words. */
    markTitle(title: string) {
      const marks = marksIn(title, matcher);
      return marks.length > 0 ? toHtml(title, marks, 0, title.length) : undefined;
    },
  };
}
