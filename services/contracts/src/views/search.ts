import { z } from 'zod';
import { choice, defaulted, paging, text, wholeNumber } from '../base/fields';
import { libraryEntry } from '../record/library';
import { motion } from '../record/motions';
import type { RouteList } from '../base/route';
import { MAX_SEARCH_LENGTH } from '../core/search.terms';
import { searchTypes } from './search.terms';

const type = choice('type', searchTypes);

const searchQuery = paging.extend({
  q: defaulted(text('q', MAX_SEARCH_LENGTH)),
  type: defaulted(type),
  year: defaulted(wholeNumber('year', 1900, 2999)),
  /** 20 when left out. */
  limit: defaulted(wholeNumber('limit', 0, 100)),
});
export type SearchQuery = z.output<typeof searchQuery>;

const searchResult = z.object({
  type,
  id: z.string(),
  title: z.string(),
  url: z.string(),
  date: z.string(),
  snippet: z
    .string()
    .meta({ description: 'HTML: escaped text, with <mark> around the words that were found' }),
  /** For words found inside a PDF. */
  page: z.int().optional(),
  isBoardOnly: z.literal(true).optional(),
  /** What a reader must know before relying on the words: whether they were replaced or amended. */
  document: libraryEntry.optional(),
  motion: motion.optional(),
});
export type SearchResult = z.output<typeof searchResult>;

export const searchRoutes = {
  'GET /api/search': {
    service: 'content',
    access: 'public',
    query: searchQuery,
    response: z.object({ total: z.int(), results: z.array(searchResult) }),
  },
} as const satisfies RouteList;
