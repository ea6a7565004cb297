import { shorten, type SearchResult } from '@cairn/contracts';
import type { Question } from '../../core';
import type { Found } from './search.store';
import { buildSnippet } from './snippet';

export function presentResult(found: Found, question: Question): SearchResult {
  const { type, id, title, url, date, page, text, isBoardOnly } = found;
  return {
    type,
    id,
    // A motion has no title but its wording.
    title: shorten(title, 255),
    url: page ? `${url}#page=${page}` : url,
    date,
    snippet: buildSnippet(text ?? title, question),
    page: page ?? undefined,
    ...(isBoardOnly && { isBoardOnly }),
  };
}
