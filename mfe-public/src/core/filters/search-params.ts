import { MAX_SEARCH_LENGTH } from '@cairn/contracts';

/** Turns any URL parameter into a value that the API accepts. */
export function parseWords(address: URLSearchParams, name: string) {
  const words = address
    .get(name)
    ?.replace(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/\p{Surrogate}/gu, '');
  return words === '' ? undefined : words;
}

export function parseYear(address: URLSearchParams) {
  const year = /^(19|2\d)\d\d$/.exec(address.get('year') ?? '')?.[0];
  return year ? Number(year) : undefined;
}
