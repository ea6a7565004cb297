import { shorten, type searchRoutes, type SearchResult } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { questionOf, type Question } from './question';
import { search, type Found } from './search.store';
import { snippetOf } from './snippet';

function presentResult({ type, id, title, url, date, page, text }: Found, question: Question): SearchResult {
  return {
    type,
    id,
    // A motion has no title but its wording.
    title: shorten(title, 255),
    url: page ? `${url}#page=${page}` : url,
    date,
    snippet: snippetOf(text ?? title, question),
    page: page ?? undefined,
  };
}

export function searchHandlers({ database }: Runtime): Handlers<keyof typeof searchRoutes> {
  return {
    async 'GET /api/search'({ caller, query }) {
      const question = await questionOf(database, query.q);
      if (!question) return { total: 0, results: [] };
      const { total, found } = await search(database, caller, question, query);
      return { total, results: found.map((each) => presentResult(each, question)) };
    },
  };
}
