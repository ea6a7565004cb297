import type { Query } from '@cairn/runtime';

const MAX_WORDS = 8;

/** Without capitals, accents and the marks that people put in names and phone numbers. */
const folded = (sql: string) =>
  `regexp_replace(normalize(lower(${sql}), nfkd), '[\u0300-\u036f''’(),.-]', '', 'g')`;

/** Keeps the rows whose text, which `sql` selects, has every word of the search. */
export function whereHasWords(query: Query, sql: string, search?: string) {
  if (!search) return query;
  return query.whereRaw(
    `${folded(sql)} like all (array(
      select '%' || regexp_replace(${folded('word')}, '[%_\\\\]', '\\\\\\&', 'g') || '%' from unnest(?::text[]) as word))`,
    [search.split(/\s+/, MAX_WORDS)],
  );
}
