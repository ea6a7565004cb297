import { toLocalDate } from '@cairn/contracts';
import { runPrepared, type Database, type RunPipelined } from '@cairn/runtime';
import { MAX_TERMS, type Search, type Term } from './terms';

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

/** Words that stand together on more pages than this tell little, and take long to find. */
const COMMON_PAIR = 1000;

const toBits = (terms: number[]) => terms.reduce((bits, term) => bits | (1 << term), 0);
const toRoleBits = (terms: Term[], ...roles: Term['role'][]) =>
  toBits(terms.flatMap(({ role }, term) => (roles.includes(role) ? term : [])));

// The parameters come through one subquery, so that Postgres keeps one plan for every question.
const ASKED = `select * from jsonb_to_record(?)
  asked(probes jsonb, kinds text[], must int, wanted int, today timestamptz, counted int, most int)`;
const WANTED = '(select wanted from asked)';
const IS_RESULT = `terms & (select must from asked) = (select must from asked) and terms & ${WANTED} <> 0`;
const BY_DATE = `case
  when date is null then 1
  when date > now() then 1 + 0.2 / (1 + date_part('epoch', date - (select today from asked)) / 2592000)
  else 0.65 + 0.3 / (1 + date_part('epoch', (select today from asked) - date) / 31536000)
end`;

/** A record's score adds up its best hit for each term. With a column for each term, the hits are grouped only once. */
function toRanking(termCount: number) {
  const each = (toSql: (term: number) => string, glue = ', ') =>
    Array.from({ length: termCount }, (_, term) => toSql(term)).join(glue);
  const has = (bits: string, term: number) => `filter (where ${bits} & ${1 << term} <> 0)`;
  const toRarity = (term: number) =>
    `(select ln(1 + (200 + 2::real * commonest) / (1 + exact${term}))::real from counts)`;
  return `
    with asked as materialized (${ASKED}), found as materialized (
      select entry, series, date, boost, bit_or(terms) as terms, bit_or(terms) filter (where weight > 0.5::real) as exact,
        ${each((term) => `max(strength * weight) ${has('terms', term)} as strength${term}`)}
      from content.match((select probes from asked), (select kinds from asked)) group by entry, series, date, boost
    ), counts as materialized (
      select count(*) filter (where series is null and ${IS_RESULT}) + count(distinct series) filter (where ${IS_RESULT}) as total,
        greatest(${each((term) => `count(strength${term})`)}) as commonest,
        ${each((term) => `count(*) ${has('exact', term)} as exact${term}`)}
      from found
    ), scored as not materialized (
      select entry, series, date, terms, terms & ${WANTED} = ${WANTED} as "isWhole",
        (${each((term) => `coalesce(strength${term} * ${toRarity(term)}, 0)`, ' + ')})
          * bit_count((terms & ${WANTED})::bit(32)) * boost * ${BY_DATE} as score
      from found where ${IS_RESULT}
    ), best as (
      select * from scored where series is null union all (
        select distinct on (series) * from scored where series is not null
        order by series, "isWhole" desc, score desc, date desc
      )
    )
    -- One row of lists is the quickest form to write and to parse.
    select total, coalesce((select "searchSynonyms" from content.settings), '') as "ownSynonyms", (
      select json_build_array(array_agg(kind), array_agg(id), array_agg(terms), array_agg(score::real)) from (
        select entry, terms, score from best
        order by "isWhole" desc, score desc, date desc nulls last, entry limit case when total > counted then most end
      ) match, lateral (select kind, id from content.search_entries where ctid = entry offset 0) e having total > 0
    ) as columns from asked, counts`;
}

/** Each connection keeps a plan for each, so there are few. */
const RANKINGS = [1, 2, 4, 6, 8, 12, MAX_TERMS].map((termCount) => ({
  termCount,
  sql: toRanking(termCount),
}));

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
  const wanted = toRoleBits(terms, 'phrase', 'word');
  const asked = {
    probes: probes.map(({ terms, weight, stem, prefix, phrase }) => {
      const bits = toBits(terms);
      return { terms: bits, weight, stem, prefix, phrase, most: bits & wanted ? undefined : COMMON_PAIR };
    }),
    kinds,
    must: toRoleBits(terms, 'phrase'),
    wanted,
    // The date, not the time, or no answer could be cached.
    today: `${toLocalDate(Date.now())}T00:00Z`,
    ...limits,
  };
  const { sql = '' } = RANKINGS.find(({ termCount }) => termCount >= terms.length) ?? {};
  const [ranked] = await run<Ranked>(database.raw(sql, [JSON.stringify(asked)]));
  const { total, columns, ownSynonyms } = ranked as Ranked;
  const [found = [], keys = [], bits = [], scores = []] = columns ?? [];
  const matches = found.map((kind, at): Match => {
    const [key = '', terms = 0, score = 0] = [keys[at], bits[at], scores[at]];
    return { kind, key, terms, isWhole: (terms & wanted) === wanted, score };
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
