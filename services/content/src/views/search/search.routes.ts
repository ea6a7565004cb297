import type { SearchResult, searchRoutes, Viewer } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { parseQuestion, type Kind } from '../../core';
import { presentResult } from './search.presenter';
import { findResults } from './search.store';
import { listSources, selectResults } from './sources';

export function searchHandlers({ database }: Runtime, kinds: Kind[]): Handlers<keyof typeof searchRoutes> {
  const sources = listSources(kinds);
  const searches = [...new Set(sources.map((source) => source.search))];

  async function addDetails(viewer: Viewer, results: SearchResult[]) {
    const lists = await Promise.all(
      searches.map(async ({ type, listDetails }) => {
        const ids = results.filter((result) => result.type === type).map(({ id }) => id);
        return listDetails && ids.length > 0 ? listDetails(database, viewer, ids) : [];
      }),
    );
    const details = lists.flat();
    return results.map((result) => ({ ...result, ...details.find(({ id }) => id === result.id) }));
  }

  return {
    async 'GET /api/search'({ caller, query }) {
      const question = await parseQuestion(database, query.q);
      if (!question) return { total: 0, results: [] };
      const parts = sources
        .filter((source) => !query.type || source.search.type === query.type)
        .map((source) => ({
          index: source.index.name,
          results: selectResults(database, kinds, source, caller),
        }));
      const { total, found } = await findResults(database, parts, question, query);
      const results = found.map((each) => presentResult(each, question));
      return { total, results: await addDetails(caller, results) };
    },
  };
}
