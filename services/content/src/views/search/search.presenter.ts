import { shorten, splitPhoneNumbers, type SearchResult } from '@cairn/contracts';
import type { Passage } from './passages';
import type { Result } from './search.store';
import { createMarker } from './snippet';
import type { Search } from './terms';

/** A motion has no title but its wording. */
export const presentSuggestion = ({ source, shown: { title, url } }: Result) => ({
  type: source.search.type,
  title: shorten(title, 255),
  url,
});

/** A record's lines are its headings and items, which need a mark between them. A file's are only wrapped. */
const joinLines = (text: string) =>
  text
    .trim()
    .replace(/(?:\n| · )[\s·]*/g, (_, at: number, all: string) =>
      '.!?:;,'.includes(all.charAt(at - 1)) ? ' ' : ' · ',
    );

export function presentResults({ terms, probes }: Search, results: Result[], passages: Passage[]) {
  const { buildSnippet, markTitle } = createMarker(probes);
  return results.map((found): SearchResult => {
    const { shown } = found;
    const { type, title, url } = presentSuggestion(found);
    const { page = 0, text: pageText } = passages.find(({ key }) => key === found.key) ?? {};
    const isOnPage = shown.hasPages && page > 0;
    const missing = terms.filter(({ role }, term) => role === 'word' && !(found.terms & (1 << term)));
    const text = joinLines((page === 0 && found.text) || '');
    const phoneParts = found.source.search.hasPhones && splitPhoneNumbers(text.replaceAll(' · ', '\n'));
    return {
      type,
      id: found.id,
      title,
      markedTitle: markTitle(title),
      url: isOnPage ? `${url}#page=${page}` : url,
      date: found.date,
      snippet: buildSnippet(text || pageText || shown.title),
      phoneParts: phoneParts?.some(({ href }) => href) ? phoneParts : undefined,
      page: isOnPage ? page : undefined,
      missingWords: missing.length > 0 ? missing.map(({ typed }) => typed) : undefined,
      isOwnersOnly: shown.visibility === 'owners' || undefined,
      isBoardOnly: shown.visibility === 'board' || undefined,
    };
  });
}
