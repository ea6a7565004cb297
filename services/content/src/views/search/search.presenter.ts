import { shorten, splitPhoneNumbers, type SearchResult } from '@cairn/contracts';
import type { Passage } from './passages';
import type { Found } from './search.store';
import { createSnippetBuilder } from './snippet';
import type { Search } from './terms';

/** A motion has no title but its wording. */
export const presentSuggestion = ({ type, title, url }: Found) => ({ type, title: shorten(title, 255), url });

/** A record's lines are its headings and items, which need a mark between them. A file's are only wrapped. */
const joinLines = (text: string) =>
  text
    .trim()
    .replace(/(?:\n| · )[\s·]*/g, (_, at: number, all: string) =>
      '.!?:;,'.includes(all.charAt(at - 1)) ? ' ' : ' · ',
    );

export function presentResults({ terms, probes }: Search, shown: Found[], passages: Passage[]) {
  const buildSnippet = createSnippetBuilder(probes);
  return shown.map((found, index): SearchResult => {
    const { type, title, url } = presentSuggestion(found);
    const { page = 0, own, pageText } = passages[index] ?? {};
    const isOnPage = found.hasPages && page > 0;
    const missing = terms.filter(({ role }, term) => role === 'word' && !(found.terms & (1 << term)));
    const text = joinLines(found.quote ?? own ?? '');
    const phoneParts = found.source.search.hasPhones && splitPhoneNumbers(text);
    return {
      type,
      id: found.id,
      title,
      url: isOnPage ? `${url}#page=${page}` : url,
      date: found.date,
      snippet: buildSnippet(text || pageText || found.title),
      phoneParts: phoneParts?.some(({ href }) => href) ? phoneParts : undefined,
      page: isOnPage ? page : undefined,
      missingWords: missing.length > 0 ? missing.map(({ typed }) => typed) : undefined,
      isOwnersOnly: found.visibility === 'owners' || undefined,
      isBoardOnly: found.visibility === 'board' || undefined,
    };
  });
}
