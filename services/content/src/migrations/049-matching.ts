const ENTRIES = '(select ctid, * from content.search_entries where kinds is null or kind = any(kinds)) e';
/** What ranking needs of an entry. Reading it here saves a second visit to each row. */
const FACTS = 'e.ctid, nullif(e.family, e.id), e.date, e.boost';
const PAGE_BIT = '(1::bigint << page % 64)';
const PAIRED = 'content.search_index where "hasPairs" and content.list_pairs(words) @> wanted';

/**
 * Each probe is a `stem`, a `prefix` or a `phrase`, and finds entries with a strength from 0 to 1. A prefix skips those
 * that have its `stem`, and a phrase on more than `most` pages finds nothing. An entry that still waits for its weights
 * is found by its words. Reading a small table whole would unpack every row's weights, and a common phrase's pages are
 * quicker to hash than to sort.
 */
const match = `
  drop function if exists content.match;
  create function content.match(probes jsonb, kinds text[])
    returns table (terms integer, weight real, strength real, entry tid, series text, date timestamptz(3), boost real)
    language plpgsql stable rows 200 set enable_seqscan = off set enable_sort = off
    set plan_cache_mode = force_generic_plan set jit = off
  as $$
    declare
      stem text; prefix text; phrase text; most integer; query tsquery; wanted integer[];
      has_waiting boolean := exists (select from content.search_entries where weights is null);
    begin
      for terms, weight, stem, prefix, phrase, most in select * from jsonb_to_recordset(probes)
        p(terms integer, weight real, stem text, prefix text, phrase text, most integer)
      loop
        if prefix is null and stem is not null then
          query := quote_literal(stem)::tsquery;
          -- As in BM25+, one mention counts for something however long the record is.
          return query select terms, weight, hit.* from generate_series(1, 12) level,
            lateral (select (16 + level * level)::real / 160::real, ${FACTS} from ${ENTRIES}
              where weights @@ quote_literal(stem || '|' || level)::tsquery offset 0) hit;
        elsif prefix is not null then
          query := (quote_literal(ltrim(prefix, '^')) || ':*')::tsquery;
          return query select terms, weight, 1::real, ${FACTS} from ${ENTRIES}
            where weights @@ concat(quote_literal(prefix), ':*', ' & !' || quote_literal(stem || '|') || ':*')::tsquery;
        else
          query := phraseto_tsquery('english', content.fold(phrase));
          wanted := content.list_pairs(to_tsvector('english', content.fold(phrase)));
          continue when wanted = '{}';
          if most is not null then continue when exists (select from ${PAIRED} offset most); end if;
          return query select terms, weight, (case when in_title then 0.8 else 0.25 end)::real, hit.*
            from (
              select kind, id, bool_or(page = 0 and title @@ query) as in_title,
                -- Bits, because Postgres plans 8 KB for each list and would spill a common pair's to disk.
                bit_or(${PAGE_BIT}) as pages
              from ${PAIRED} group by kind, id
            ) paired,
            lateral (select ${FACTS} from ${ENTRIES} where (e.kind, e.id) = (paired.kind, paired.id) offset 0) hit
            -- A page can have each pair of a longer phrase without having the phrase.
            where cardinality(wanted) = 1 or exists (
              select from content.search_index i where (i.kind, i.id) = (paired.kind, paired.id)
                and case when pages & ${PAGE_BIT} <> 0 then setweight(words, 'A', '{}') @@ query end offset 0
            );
        end if;
        if has_waiting then
          return query select terms, weight, 0.25::real, ${FACTS} from ${ENTRIES}
            where weights is null and (kind, id) in (select kind, id from content.search_index where words @@ query);
        end if;
      end loop;
    end $$;
`;

/** For corrections. */
const words = `
  create or replace function content.keep_indexed(words text[]) returns table (guess text, "isWritten" boolean)
    language plpgsql stable set enable_seqscan = off set plan_cache_mode = force_generic_plan set jit = off
  as $$ begin
    return query select word, word = stem
        or (select true from content.search_entries where weights @@ quote_literal(word)::tsquery limit 1) is true
      from unnest(words) with ordinality given (word, turn), unnest(ts_lexize('english_stem', word)) stem,
      lateral (select from content.search_entries where weights @@ (quote_literal(stem || '|') || ':*')::tsquery limit 1) hit
      order by turn;
  end $$;

  create or replace function content.list_words_from(prefixes text[]) returns setof text
    language plpgsql stable set enable_seqscan = off set plan_cache_mode = force_generic_plan set jit = off
  as $$ begin
    return query select distinct word from unnest(prefixes) prefix,
      lateral (select weights from content.search_entries where weights @@ (quote_literal(prefix) || ':*')::tsquery limit 4) hit,
      unnest(tsvector_to_array(weights)) word
      where starts_with(word, prefix) and strpos(word, '|') = 0;
  end $$;
`;

export const matching = match + words;
