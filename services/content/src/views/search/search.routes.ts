import { ApiError, type SearchResult, type searchRoutes, type Viewer } from '@cairn/contracts';
import { describeError, runPrepared, write, type Handlers, type Runtime } from '@cairn/runtime';
import type { Kind } from '../../core';
import { createCorrector } from './corrections';
import { listPassages } from './passages';
import { presentResults, presentSuggestion } from './search.presenter';
import { createSearchStore, isShown, type Found, type Scope } from './search.store';
import { createStemmer } from './stems';
import { createSynonymLoader } from './synonyms';
import { parseSearch, parseTitleSearch } from './terms';
import { deleteUnanswered, listUnanswered, noteUnanswered } from './unanswered';
import { SYNONYMS } from './vocabulary';

const DEFAULT_LIMIT = 20;
const SUGGESTIONS = 6;

export function searchHandlers(
  { database, log }: Runtime,
  kinds: Kind[],
): Handlers<keyof typeof searchRoutes> {
  const { find, show } = createSearchStore(database, kinds);
  const loadStems = createStemmer(database);
  const loadSynonyms = createSynonymLoader(loadStems);
  const listCorrections = createCorrector(database, find, loadStems);

  let ownSynonyms = '';

  /** Assumes the synonyms that the last search met, and asks again if the board has changed them. */
  async function ask(typed: string, scope: Scope, corrections: { from: string; to: string }[] = []) {
    for (;;) {
      const assumed = ownSynonyms;
      const search = await parseSearch(
        typed,
        { synonyms: await loadSynonyms(assumed), corrections },
        loadStems,
      );
      const { ownSynonyms: met = assumed, ...answer } = await find(search, scope);
      if (met === assumed) return { search, corrections, ...answer };
      ownSynonyms = met;
    }
  }

  /** Asks again with corrections, if some word is in no result. */
  async function answer(typed: string, scope: Scope) {
    const first = await ask(typed, scope);
    const known = first.found.reduce((bits, { terms }) => bits | terms, 0);
    const unknown = first.search.terms.filter(({ role }, term) => role === 'word' && !(known & (1 << term)));
    const corrections = await listCorrections(unknown, scope.viewer);
    return corrections.length > 0 ? ask(typed, scope, corrections) : first;
  }

  async function listDetails(viewer: Viewer, shown: Found[]) {
    const searches = [...new Set(shown.map(({ source }) => source.search))];
    const lists = searches.map(async (search) => {
      const ids = shown.filter(({ source }) => source.search === search).map(({ id }) => id);
      return (await search.listDetails?.(database, viewer, ids)) ?? [];
    });
    return (await Promise.all(lists)).flat();
  }

  return {
    async 'GET /api/search'({ caller: viewer, query }) {
      const { q: typed = '', type, year, limit = DEFAULT_LIMIT, offset = 0 } = query;
      const scope = { viewer, typed, type, year, page: { from: offset, to: offset + limit } };
      const { search, corrections, found, total, isEstimate } = await answer(typed, scope);
      const page = found.slice(offset, offset + limit);
      const isUnanswered = search.terms.length > 0 && !type && !year && !found[0]?.isWhole;
      const [shown, passages, details] = await Promise.all([
        show(page, viewer),
        listPassages(database, search, page),
        listDetails(viewer, page),
        // A full disk must not stop a search.
        isUnanswered &&
          noteUnanswered(database, typed, total > 0).catch((error: unknown) =>
            log.warn({ reason: describeError(error) }, 'An unanswered question could not be saved'),
          ),
      ]);
      const results = presentResults(search, shown, passages).map((result): SearchResult =>
        Object.assign(
          result,
          details.find(({ id }) => id === result.id),
        ),
      );
      return { total, isEstimate, corrections: corrections.length > 0 ? corrections : undefined, results };
    },

    async 'GET /api/search/suggestions'({ caller: viewer, query: { q = '' } }) {
      const { found } = await find(parseTitleSearch(q), { viewer });
      const all = found.filter(isShown).map(presentSuggestion);
      const unique = all.filter(({ title }, at) => all.findIndex((other) => other.title === title) === at);
      return { suggestions: unique.slice(0, SUGGESTIONS) };
    },

    async 'GET /api/admin/search/synonyms'() {
      const query = database.raw('select "searchSynonyms" as own, "updatedAt" from content.settings');
      const [row] = await runPrepared<{ own: string | null; updatedAt: string }>(database, query);
      return { own: row?.own ?? null, updatedAt: row?.updatedAt ?? '', builtIn: SYNONYMS };
    },

    'GET /api/admin/search/unanswered': ({ query }) => listUnanswered(database, query),

    'DELETE /api/admin/search/unanswered': ({ caller }) =>
      write(database, caller, async ({ transaction }) => void (await deleteUnanswered(transaction))),

    'DELETE /api/admin/search/unanswered/:id': ({ caller, params }) =>
      write(database, caller, async ({ transaction }) => {
        if (!(await deleteUnanswered(transaction, params))) throw new ApiError(404, 'Question not found');
      }),
  };
}
