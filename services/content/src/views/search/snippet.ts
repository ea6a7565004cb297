// Postgres's own ts_headline would not see "Café" for "cafe", and takes far longer.
import { escapeHtml } from '@cairn/runtime';
import type { Question } from '../../core';

const LENGTH = 220;
const LEAD = 60;
const MAX_MARKS = 200;

const WORD = /[\p{L}\p{N}]+(?:[\p{M}\u00ad]+[\p{L}\p{N}]*|['‘’ʼ][\p{L}\p{N}]+|,\d{3}(?!\d))*/gu;
/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

function fold(word: string) {
  const lower = word.toLowerCase();
  if (!/[^a-z\d]/.test(lower)) return lower;
  return lower
    .normalize('NFKD')
    .replace(/['‘’ʼ]s$|[\p{M}\u00ad'‘’ʼ,]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
}

/** A stem may end in a letter that the word lacks: "polici" for "policy", "vote" for "voting". */
function createStemTest(stem: string) {
  if (stem.length < 3 || /^\d+$/.test(stem)) return (word: string) => word === stem;
  const other = stem.replace(/i$/, 'y').replace(/e$/, 'ing');
  return (word: string) => word.startsWith(stem) || word.startsWith(other);
}

function marksIn(text: string, { stems, prefixes }: Question) {
  const terms = [
    ...stems.map((term) => ({ term, fits: createStemTest(term) })),
    ...prefixes.map((term) => ({ term, fits: (word: string) => word.startsWith(term) })),
  ];
  const latest = new Map(terms.map(({ term }) => [term, -Infinity]));
  const marks = [];
  let stopAt = Infinity;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (index > stopAt || marks.length === MAX_MARKS) break;
    const folded = fold(word);
    const term = terms.find(({ fits }) => fits(folded))?.term;
    if (!term) continue;
    const end = index + word.length;
    marks.push({ start: index, end, term });
    latest.set(term, index);
    // The first passage with every term cannot be beaten, so the rest of a long text need not be read.
    if (end - Math.min(...latest.values()) <= LENGTH - LEAD) stopAt = Math.min(stopAt, index + LENGTH);
  }
  return marks;
}

/** The passage that holds most of the words, as HTML with each of them marked. */
export function buildSnippet(whole: string, question: Question) {
  const text = whole.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  const marks = marksIn(text, question);
  const termsFrom = (start: number) =>
    new Set(
      marks
        .filter((mark) => mark.start >= start && mark.end <= start + LENGTH - LEAD)
        .map(({ term }) => term),
    ).size;
  const [best] = marks
    .map(({ start }) => ({ start, terms: termsFrom(start) }))
    .sort((a, b) => b.terms - a.terms);

  const wanted = Math.max(0, Math.min((best?.start ?? 0) - LEAD, text.length - LENGTH));
  // Cuts fall between words, where there are spaces to cut at.
  const afterSpace = text.indexOf(' ', wanted) + 1;
  const from = wanted > 0 && afterSpace > 0 && afterSpace <= (best?.start ?? 0) ? afterSpace : wanted;
  const lastSpace = text.lastIndexOf(' ', from + LENGTH);
  const to =
    from + LENGTH >= text.length ? text.length : lastSpace > from + LENGTH / 2 ? lastSpace : from + LENGTH;

  let html = '';
  let at = from;
  for (const { start, end } of marks.filter((mark) => mark.start >= from && mark.end <= to)) {
    html += `${escapeHtml(text.slice(at, start))}<mark>${escapeHtml(text.slice(start, end))}</mark>`;
    at = end;
  }
  html += escapeHtml(text.slice(at, to));
  return `${from > 0 ? '… ' : ''}${html.replace(/\p{Surrogate}/gu, '')}${to < text.length ? ' …' : ''}`;
}
