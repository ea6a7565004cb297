import { z } from 'zod';
import { choice, defaulted, paging, text, wholeNumber } from '../base/fields';
import { phoneParts } from '../base/phones';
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
  /** HTML like `snippet`, for a title that has some of the words. */
  markedTitle: z.string().optional(),
  url: z.string(),
  date: z.string(),
  snippet: z
    .string()
    .meta({ description: 'HTML: escaped text, with <mark> around the words that were found' }),
  /** The whole text of a result that has a number to call. */
  phoneParts: phoneParts.optional(),
  /** For words found inside a PDF. */
  page: z.int().optional(),
  /** The typed words that it lacks. Such results come after all the others. */
  missingWords: z.array(z.string()).optional(),
  isOwnersOnly: z.literal(true).optional(),
  isBoardOnly: z.literal(true).optional(),
  /** What a reader must know before relying on the words: whether they were replaced or amended. */
  document: libraryEntry.optional(),
  motion: motion.optional(),
});
export type SearchResult = z.output<typeof searchResult>;

const searchAnswer = z.object({
  total: z.int(),
  /** Set when there are too many results to count. */
  isEstimate: z.literal(true).optional(),
  /** Typed words that no result had, and the words that were searched for in their place. */
  corrections: z.array(z.object({ from: z.string(), to: z.string() })).optional(),
  results: z.array(searchResult),
});
export type SearchAnswer = z.output<typeof searchAnswer>;

const unansweredQuestion = z.object({
  id: z.string(),
  question: z.string(),
  /** It found records, but none with all of its words. */
  isPartlyAnswered: z.boolean(),
  lastAskedOn: z.string(),
});
export type UnansweredQuestion = z.output<typeof unansweredQuestion>;

const service = 'content';
const access = 'settings';

export const searchRoutes = {
  'GET /api/search': { service, access: 'public', query: searchQuery, response: searchAnswer },
  'GET /api/search/suggestions': {
    service,
    access: 'public',
    query: searchQuery.pick({ q: true }),
    response: z.object({ suggestions: z.array(searchResult.pick({ type: true, title: true, url: true })) }),
  },

  'GET /api/admin/search/synonyms': {
    service,
    access,
    response: z.object({ own: z.string().nullable(), builtIn: z.string(), updatedAt: z.string() }),
  },
  'GET /api/admin/search/unanswered': { service, access, query: paging, list: unansweredQuestion },
  'DELETE /api/admin/search/unanswered': { service, access },
  'DELETE /api/admin/search/unanswered/:id': { service, access },
} as const satisfies RouteList;
