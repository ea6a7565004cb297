import { runPrepared, type Database } from '@cairn/runtime';
import { INDEX, PAGES } from '../../core';
import type { Found } from './search.store';
import type { Probe, Search } from './terms';

export interface Passage {
  key: string;
  /** 0 where the file's title or description has the words. */
  page: number;
  /** That page, or the first. */
  text: string | null;
}

const quote = (word: string) => `'${word}'`;

function toTsQuery({ prefix, stems }: Probe, glue: string) {
  return prefix ? `${quote(prefix.replace('^', ''))}:*` : stems.map(quote).join(glue);
}

// A file opens at the page with most of the terms that its title lacks. Weighting no word is the cheapest way to unpack a page's words only once.
const PASSAGES = `
  with asked as materialized (select * from jsonb_to_record(?) asked(keys text[], terms tsquery[], phrases text[], anyTerm tsquery))
  select key, page,
    -- A file's own page 0 holds the words that it keeps out of sight.
    (select text from ${PAGES} p where "objectPath" = key and p.page = greatest(best.page, 1)) as text
  from asked, unnest(keys) key,
    lateral (
      select array(
        select term from unnest(terms || array(select phraseto_tsquery('english', phrase) from unnest(phrases) phrase)) term
        where not exists (select from ${INDEX} where (kind, id, page) = ('file', key collate "C", 0) and title @@ term)
      ) as lacking offset 0
    ) wanted,
    lateral (
      select coalesce((
        select page from (
          select page, setweight(words, 'A', '{}') as words from ${INDEX}
          where kind = 'file' and id = key collate "C" and lacking <> '{}' offset 0
        ) pages
        where words @@ any(lacking)
        order by (select count(*) from unnest(lacking) term where words @@ term) desc, ts_rank(words, anyTerm) desc, page
        limit 1
      ), 0) as page offset 0
    ) best`;

/** The page to quote from each file among these results. */
export async function listPassages(database: Database, { terms, probes }: Search, results: Found[]) {
  const keys = results.filter(({ kind }) => kind === 'file').map(({ key }) => key);
  if (keys.length === 0) return [];
  const toAny = (some: Probe[], glue: string) =>
    some.map((probe) => `(${toTsQuery(probe, glue)})`).join(' | ');
  const asked = {
    keys,
    terms: terms.flatMap(({ role }, term) =>
      role === 'word'
        ? toAny(
            probes.filter((probe) => probe.terms.includes(term)),
            ' <-> ',
          )
        : [],
    ),
    phrases: terms.filter(({ role }) => role === 'phrase').map(({ word }) => word),
    anyterm: toAny(
      probes.filter(({ prefix }) => !prefix),
      ' | ',
    ),
  };
  return runPrepared<Passage>(database, database.raw(PASSAGES, [JSON.stringify(asked)]));
}
