import { formatYear, type SearchType, type Viewer } from '@cairn/contracts';
import { createPipeline, type Database } from '@cairn/runtime';
import type { Kind } from '../../core';
import { rankMatches, type Match } from './ranking';
import { listSources, selectResults, type Shown, type Source, type Visible } from './sources';
import type { Search } from './terms';

/** Past this many matches, the total is an estimate. */
const COUNTED = 250;
/** It is then made from this many of the best. */
const SAMPLED = 100;

export type Found = Omit<Visible, 'factor'> & Match & { source: Source };
export type Result = Found & { shown: Shown; date: string };

export const isShown = (found: Found): found is Result => found.shown !== null;

export interface Scope {
  viewer: Viewer;
  typed?: string;
  type?: SearchType;
  year?: number;
  /** The results that the caller will quote. */
  page?: { from: number; to: number };
}

interface Finding {
  found: Found[];
  total: number;
  isEstimate?: true;
  ownSynonyms?: string;
}

export function createSearchStore(database: Database, kinds: Kind[]) {
  const sources = listSources(kinds);
  const run = createPipeline(database);

  async function keepVisible(matches: Match[], { viewer, typed = '', year, page }: Scope) {
    const matched = new Set(matches.map(({ kind }) => kind));
    // Most results keep their place, so those of the page are read at once.
    const likely = page && matches.slice(page.from, page.to);
    const lists = await Promise.all(
      sources
        .filter(({ index }) => matched.has(index))
        .map(async (source) => {
          const toKeys = (some: Match[]) =>
            some.filter(({ kind }) => kind === source.index).map(({ key }) => key);
          const needsDates = Boolean(year ?? source.search.boost);
          const wanted = { keys: toKeys(matches), quoted: likely && toKeys(likely), needsDates };
          const rows = await run<Visible>(selectResults(database, kinds, source, viewer, wanted));
          return [source.index, { source, rows: new Map(rows.map((row) => [row.key, row])) }] as const;
        }),
    );
    const byKind = new Map(lists);
    const found: Found[] = [];
    for (const { kind, key, terms, isWhole, score: rank } of matches) {
      const list = byKind.get(kind);
      const row = list?.rows.get(key);
      if (!list || !row?.factor) continue;
      const [{ source }, { id, date, factor, shown, text }] = [list, row];
      if (year && (!date || formatYear(date) !== String(year))) continue;
      const score = rank * factor * ((date ? source.search.boost?.(typed, date) : undefined) ?? 1);
      found.push({ kind, key, terms, isWhole, score, source, id, date, shown, text });
    }
    // A record and its amendments make one result.
    const seen = new Set<string>();
    return found
      .sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || b.score - a.score)
      .filter(({ id, source }) => !seen.has(id + source.search.title) && seen.add(id + source.search.title));
  }

  /** The best results that the viewer may see, in order: all of them, or at least to the end of the page. */
  async function find(search: Search, scope: Scope): Promise<Finding> {
    const { type, page: { to: needed = 0 } = {} } = scope;
    const indexes = type && sources.filter((source) => source.search.type === type).map(({ index }) => index);
    if (search.probes.length === 0) return { found: [], total: 0 };
    const limits = { counted: COUNTED, most: Math.max(SAMPLED, 2 * needed) };
    const { matches, total, ownSynonyms } = await rankMatches(database, run, search, indexes, limits);
    const found = await keepVisible(matches, scope);
    if (total === matches.length) return { found, total: found.length, ownSynonyms };
    if (found.length > Math.max(needed, matches.length / 2)) {
      // Rounded, so that it tells nothing of one hidden record.
      const estimate = Number(((total * found.length) / matches.length).toPrecision(2));
      return { found, total: Math.max(estimate, found.length), isEstimate: true, ownSynonyms };
    }
    // Most of the best are hidden or from another year.
    const all = await keepVisible((await rankMatches(database, run, search, indexes)).matches, scope);
    return { found: all, total: all.length, ownSynonyms };
  }

  /** Reads the results that moved onto the page. One that was hidden meanwhile is left out. */
  async function show(found: Found[], viewer: Viewer) {
    const moved = found.filter(({ shown }) => !shown);
    const read = await keepVisible(moved, { viewer, page: { from: 0, to: moved.length } });
    const findRead = (one: Found) =>
      read.find(({ kind, key }) => kind === one.kind && key === one.key) ?? one;
    return found.map(findRead).filter(isShown);
  }

  return { find, show };
}

export type Find = ReturnType<typeof createSearchStore>['find'];
