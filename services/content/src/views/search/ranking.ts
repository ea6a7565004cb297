import { toLocalDate } from '@cairn/contracts';
import { runPrepared, type Database, type RunPipelined } from '@cairn/runtime';
import type { Search, Term } from './terms';

/** A record that matches, whoever may see it. */
export interface Match {
  kind: string;
  key: string;
  /** A bit for each term that it has. */
  terms: number;
  isWhole: boolean;
  score: number;
}

interface Ranked {
  /** Beyond the limit too. */
  total: number;
  columns: [kinds: string[], keys: string[], terms: number[], scores: number[]] | null;
  ownSynonyms: string;
}

const toBits = (terms: Term[], ...roles: Term['role'][]) =>
  terms.reduce((bits, { role }, index) => (roles.includes(role) ? bits | (1 << index) : bits), 0);

const HITS = `content.match((select probes from asked))
  join jsonb_to_recordset((select uses from asked)) uses(probe int, term int, weight real) using (probe)`;

/** A record's score adds up its best hit for each term. */
const MANY_TERMS = `
  with found as materialized (
    select term, entry, max(strength * weight) as strength, max(weight) > 0.5 as is_exact from ${HITS}
    group by term, entry
  ), rarities as (
    select term, 1 << term as bit,
      ln(1 + (200 + 2.0 * max(count(*)) over ())::real / (1 + count(*) filter (where is_exact))) as rarity
    from found group by term
  )
  select entry, bit_or(bit) as terms,
    sum(strength * rarity) * count(*) filter (where bit & (select wanted from asked) <> 0) as score
  from found join rarities using (term) group by entry`;

/** There is nothing to weigh or add up, and a record's best hit is picked along with its family's. */
const ONE_TERM = `select entry, 1 as terms, strength * weight as score from ${HITS}`;

// The parameters come through one subquery, so that Postgres keeps one plan for every question.
const toRanking = (scored: string) => `
  with asked as materialized (
    select * from jsonb_to_record(?) asked(probes jsonb, uses jsonb, kinds text[], must int, wanted int, today timestamptz, counted int, most int)
  ), scored as (${scored}), best as materialized (
    select distinct on (family, kind) kind, id, date, terms, terms & wanted = wanted as "isWhole",
      score * boost * case
        when date is null then 1
        when date > now() then 1 + 0.2 / (1 + date_part('epoch', date - today) / 2592000)
        else 0.65 + 0.3 / (1 + abs(date_part('epoch', today - date)) / 31536000)
      end as score
    from asked, scored,
      lateral (select kind, id, family, date, boost from content.search_entries where ctid = entry offset 0) e
    where terms & must = must and terms & wanted <> 0 and (kinds is null or kind = any(kinds))
    order by family, kind, "isWhole" desc, score desc, date desc
  )
  -- One row of lists is the quickest form to write and to parse.
  select total, coalesce((select "searchSynonyms" from content.settings), '') as "ownSynonyms", (
    select json_build_array(array_agg(kind), array_agg(id), array_agg(terms), array_agg(score)) from (
      select kind, id, terms, score from best
      order by "isWhole" desc, score desc, date desc nulls last, id limit case when total > counted then most end
    ) match having total > 0
  ) as columns from asked, (select count(*) as total from best) counts`;

/**
 * The matches among these kinds of row, or all: those with every word first, then by BM25 and by date. If there are
 * more than `counted`, only the best `most` are listed. The board's synonyms come along, which saves a query.
 */
export async function rankMatches(
  database: Database,
  run: RunPipelined,
  { terms, probes }: Search,
  kinds: string[] | undefined,
  limits?: { counted: number; most: number },
) {
  const asked = {
    probes: probes.map(({ stem, prefix, phrase }, probe) => ({ probe, stem, prefix, phrase })),
    uses: probes.flatMap(({ terms, weight }, probe) => terms.map((term) => ({ probe, term, weight }))),
    kinds,
    must: toBits(terms, 'phrase'),
    wanted: toBits(terms, 'phrase', 'word'),
    // The date, not the time, or no answer could be cached.
    today: `${toLocalDate(Date.now())}T00:00Z`,
    ...limits,
  };
  const sql = toRanking(terms.length > 1 ? MANY_TERMS : ONE_TERM);
  const [ranked] = await run<Ranked>(database.raw(sql, [JSON.stringify(asked)]));
  const { total, columns, ownSynonyms } = ranked as Ranked;
  const [found = [], keys = [], bits = [], scores = []] = columns ?? [];
  const matches = found.map((kind, at): Match => {
    const [key = '', terms = 0, score = 0] = [keys[at], bits[at], scores[at]];
    return { kind, key, terms, isWhole: (terms & asked.wanted) === asked.wanted, score };
  });
  return { matches, total, ownSynonyms };
}

/** The guesses whose stem some record has, whoever may see it, and whether one has that very form. */
export function keepIndexed(database: Database, guesses: string[]) {
  const query = database.raw('select * from content.keep_indexed(?)', [guesses]);
  return runPrepared<{ guess: string; isWritten: boolean }>(database, query);
}

/** Some of the indexed words that begin so, whoever may see them. */
export async function listWordsFrom(database: Database, prefixes: string[]) {
  const query = database.raw('select content.list_words_from(?) as word', [prefixes]);
  return (await runPrepared<{ word: string }>(database, query)).map(({ word }) => word);
}
