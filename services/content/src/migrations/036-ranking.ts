import { indexed } from './indexed';

const lines = (...columns: string[]) => `concat_ws(' · ', ${columns.join(', ')})`;
const words = (column: string) => `coalesce(r.words, r.${column})`;
const MEETING_DATE = '(select "meetingDate" from content.meeting_notes where id = r."meetingNoteId")';

// prettier-ignore
const INDEXED_BEFORE = [
  'announcements', 'alert_updates', 'projects', 'project_updates', 'events', 'meeting_notes', 'amendments', 'motions',
  'documents', 'pages',
];

/**
 * An entry is a whole record, all its pages together. Its `weights` hold each stem with how much of the record is
 * about it, from 1 to 12, as in 'plow|7'. So the index alone gives a BM25 score, and no match has to be read.
 * They also hold each word as written, for searches by its beginning, and the title's words after a '^'.
 */
const entries = `
  create table content.search_entries (
    kind text collate "C" not null,
    id text collate "C" not null,
    family text collate "C" not null,
    date timestamptz(3),
    boost real not null,
    weights tsvector,
    primary key (kind, id)
  ) with (toast_tuple_target = 256);
  create index on content.search_entries using gin (weights) with (fastupdate = off);
  create index on content.search_entries (kind) where weights is null;

  create function content.weigh(_kind text, _id text, has_changed boolean) returns void language plpgsql as $$ begin
    perform from content.search_entries where kind = _kind and id = _id and (has_changed or weights is null) for update;
    if not found then return; end if;
    update content.search_index set "hasPairs" = true where kind = _kind and id = _id and not "hasPairs";
    update content.search_entries set weights = (
      with counts as (
        select lexeme, sum(cardinality(positions))::real as count, bool_or('A' = any(word.weights)) as in_title
        from content.search_index, unnest(words) word where kind = _kind and id = _id and length(lexeme) < 100
        group by lexeme
      ), shares as (
        select lexeme, count,
          case when in_title then 0.6 / (0.92 + 0.08 * count(*) filter (where in_title) over ()) else 0 end
            + 0.4 * count / (count + 0.6 + 0.003 * sum(count) over ()) as share,
          sum(octet_length(lexeme) + 3) over (order by count desc nulls last rows unbounded preceding) as bytes
        from counts
      )
      select array_to_tsvector(array(
        -- A tsvector holds at most a megabyte.
        select lexeme || coalesce('|' || ceil(12 * sqrt(share)), '') from shares where bytes < 900000
        union all
        select '^' || lexeme from content.search_index, unnest(title) where kind = _kind and id = _id and page = 0
      ))
    ) where kind = _kind and id = _id;
  end $$;
`;

/** Hashes of each two stems that follow one another, with their distance, so that a phrase is found by index. */
const pairs = `
  create function content.list_pairs(words tsvector) returns integer[] language plpgsql immutable strict cost 10000 as $$
    begin return array(
      select hashtext(pair) from (
        select lag(lexeme) over next || ' ' || place - lag(place) over next || ' ' || lexeme as pair
        from unnest(words), unnest(positions) place window next as (order by place)
      ) pairs where pair is not null
    ); end $$;
  alter table content.search_index add "hasPairs" boolean not null default false;
  alter table content.search_index alter "hasPairs" set default true;
  create index on content.search_index using gin (content.list_pairs(words))
    with (gin_pending_list_limit = 128) where "hasPairs";
`;

/** A document's title and description become page 0 of its file. The file is weighed once, as its pages commit. */
const files = `
  update content.search_index set kind = 'file', id = "objectPath"
    from content.documents where kind = 'document' and search_index.id = documents.id;

  create or replace function content.index_file_pages() returns trigger language plpgsql as $$ begin
    -- A file's own page 0 holds the words that it keeps out of sight.
    if coalesce(new.page, old.page) = 0 then return null; end if;
    update content.search_entries set weights = null
      where kind = 'file' and id = coalesce(new."objectPath", old."objectPath") and weights is not null;
    delete from content.search_index where kind = 'file' and id = old."objectPath" and page = old.page;
    if tg_op <> 'DELETE' then
      insert into content.search_index (kind, id, page, words)
        values ('file', new."objectPath", new.page, content.words_of(new.text, 'D'));
    end if;
    return null;
  end $$;
  create function content.weigh_file() returns trigger language plpgsql as $$ begin
    perform content.weigh('file', coalesce(new."objectPath", old."objectPath"), false);
    return null;
  end $$;
  create constraint trigger weigh after insert or update or delete on content.document_pages
    deferrable initially deferred for each row execute function content.weigh_file();
`;

/** A question may hold the very words that were redacted, and nothing records what those were. */
const questions = `
  alter table content.settings add "searchSynonyms" text;
  create table content.unanswered_questions (
    id text primary key default gen_random_uuid(),
    question text not null unique,
    "isPartlyAnswered" boolean not null,
    "lastAskedOn" date not null
  );
  create function content.forget_questions() returns trigger language plpgsql as $$ begin
    delete from content.unanswered_questions;
    return null;
  end $$;
  create trigger forget_questions after insert on content.redactions execute function content.forget_questions();
`;

export const ranking = [
  ...INDEXED_BEFORE.map((table) => `drop function content.index_${table} cascade;`),
  files,
  pairs,
  entries,
  questions,
  indexed({
    table: 'announcements',
    kind: 'announcement',
    title: 'title',
    text: words('content'),
    extra: 'excerpt',
    date: '"publishedAt"',
  }),
  indexed({ table: 'alert_updates', kind: 'alert-update', text: 'r.text', date: '"createdAt"' }),
  indexed({
    table: 'projects',
    kind: 'project',
    title: 'title',
    text: lines('summary', words('description')),
    extra: 'category',
    boost: `case status when 'completed' then 0.8 else 1 end`,
  }),
  indexed({
    table: 'project_updates',
    kind: 'update',
    title: 'title',
    text: words('content'),
    date: '"createdAt"',
  }),
  indexed({
    table: 'events',
    kind: 'event',
    title: lines(
      'title',
      `case when "eventType" = 'board-meeting' and title !~* 'board meeting' then 'Board meeting' end`,
    ),
    text: lines(words('description'), `'Place: ' || location`, `'Agenda: ' || agenda`),
    extra: `concat_ws(' ', 'event', case status when 'cancelled' then 'cancelled canceled' end,
      regexp_replace(to_char("eventDate" at time zone (select "timeZone" from content.settings), 'FMMonth FMDD FMDay'),
        'Saturday|Sunday', '\\& weekend'))`,
    date: '"endsAt"',
    boost: `case status when 'cancelled' then 0.5 else 1 end`,
    family: '"seriesId"',
  }),
  indexed({
    table: 'meeting_notes',
    kind: 'meeting',
    title: 'title',
    text: lines('summary', words('content'), '"agendaItems"', 'attendees'),
    extra: `to_char("meetingDate", 'FMMonth YYYY') || ' minutes'`,
    date: '"meetingDate"',
  }),
  indexed({ table: 'amendments', kind: 'amendment', text: lines('r.text', 'reason'), date: MEETING_DATE }),
  indexed({
    table: 'motions',
    kind: 'motion',
    title: 'wording',
    text: lines('wording', `'Made by ' || mover`, `'Seconded by ' || seconder`),
    extra: `jsonb_path_query_array("rollCall", '$[*].name')::text`,
    date: MEETING_DATE,
    boost: `case outcome when 'carried' then 1 else 0.8 end`,
  }),
  indexed({
    table: 'documents',
    kind: 'file',
    key: 'objectPath',
    title: 'coalesce(title, "originalName")',
    text: 'description',
    extra: '"originalName"',
    date: `case when lineage is null then coalesce(${MEETING_DATE}, "createdAt") end`,
  }),
  indexed({ table: 'pages', kind: 'page', title: 'title', text: 'r.words' }),
  indexed({
    table: 'board_members',
    kind: 'board-member',
    title: lines('name', 'position'),
    text: 'bio',
    extra: `'Board member'`,
    boost: `case when position ~* '^(vice|assistant|deputy)' then 0.8 else 1 end`,
  }),
  indexed({
    table: 'past_terms',
    kind: 'past-term',
    title: lines('name', 'position'),
    text: `'Served ' || coalesce('from ' || to_char("termStart", 'YYYY '), '') || to_char("termEnd", '"until" YYYY')`,
    extra: `'Past former board member'`,
    date: '"termEnd"',
    boost: '0.6',
  }),
  indexed({
    table: 'local_links',
    kind: 'link',
    title: 'name',
    text: lines('description', `'Phone: ' || phone`),
    extra: 'category',
  }),
  indexed({
    table: 'settings',
    kind: 'emergency-numbers',
    title: lines(`'Emergency numbers'`, '"emergencyNumbers"'),
    text: `replace("emergencyNumbers", E'\\n', ' · ')`,
    extra: `'phone call'`,
  }),
  indexed({
    table: 'settings',
    kind: 'contact',
    title: `'Contact the board'`,
    text: lines(`'Phone: ' || phone`, `'Email: ' || email`, `'Mailing address: ' || "mailingAddress"`),
    extra: `'office number get involved volunteer'`,
  }),
  indexed({
    table: 'settings',
    kind: 'governance',
    title: `'About the board'`,
    text: lines('"attendanceText"', '"governanceText"'),
  }),
  indexed({
    table: 'settings',
    kind: 'subscribe',
    title: `'Get updates by email'`,
    text: `'Subscribe to alerts and news, choose what you get, or unsubscribe.'`,
    extra: `'sign up mailing list'`,
  }),
  indexed({
    table: 'settings',
    kind: 'calendar',
    title: `'Community Calendar'`,
    text: `'All events, by month.'`,
    extra: `'schedule week weekend'`,
  }),
].join('\n');
