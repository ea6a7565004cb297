import { searchable } from './searchable';

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

// Letters that Unicode does not take apart, and capitals that a database in the C locale cannot lower.
const FROM = `ØøŁłĐđıς${range(0x391, 0x3a1)}${range(0x3a3, 0x3a9)}${range(0x410, 0x42f)}`;
const TO = `oollddiσ${range(0x3b1, 0x3c1)}${range(0x3c3, 0x3c9)}${range(0x430, 0x44f)}`;

const lines = (...columns: string[]) => `concat_ws(' · ', ${columns.join(', ')})`;

/**
 * `fold` leaves plain words: no accents, capitals, apostrophes or punctuation. It needs no extension.
 * `words_of` holds each word's stem, and the word itself for searches by its beginning.
 * Long vectors are kept outside the row, so that a word on 20,000 pages is counted from a few blocks.
 */
export const search = String.raw`
  create function content.fold(words text) returns text language plpgsql immutable strict as $$ begin
    if octet_length(words) <> length(words) then
      words := regexp_replace(words, '[\u2018\u2019\u02bc\u02bb\u00b4\u2032]', '''', 'g');
      words := regexp_replace(words, '[\u00a0-\u00ac\u00ae-\u00bf\u00d7\u00f7\u2000-\u200a\u2010-\u2bff\u3000-\u303f\U0001f000-\U0001faff]+', ' ', 'g');
      if octet_length(words) <> length(words) then
        words := regexp_replace(normalize(words, nfkd), '[\u00ad\u0300-\u036f\u200b-\u200f\ufe0f\ufeff]', '', 'g');
        words := replace(replace(replace(lower(translate(words, '${FROM}', '${TO}')), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
      end if;
    end if;
    words := regexp_replace(lower(words), '''s\M|''', '', 'g');
    if words ~ '\d,\d' then words := regexp_replace(words, '(\d),(\d{3})\M', '\1\2', 'g'); end if;
    return regexp_replace(words, '[!-/:-@[-\u0060{-~]+', ' ', 'g');
  end $$;

  create function content.words_of(words text, weight "char") returns tsvector language plpgsql immutable as $$
    declare folded text := left(content.fold(left(coalesce(words, ''), 200000)), 200000);
    begin return setweight(to_tsvector('english', folded), weight) || strip(to_tsvector('simple', folded)); end $$;

  create table content.search_index (
    kind text collate "C" not null,
    id text collate "C" not null,
    page integer not null default 0,
    title tsvector not null default '',
    words tsvector not null,
    text text,
    primary key (kind, id, page)
  ) with (toast_tuple_target = 256);
  alter table content.search_index alter title set storage main, alter words set storage external;
  create index on content.search_index using gin (words) with (gin_pending_list_limit = 512);

  alter table content.meeting_notes drop "searchText";
  update runtime.history set before = before - 'searchText', after = after - 'searchText' where kind = 'meeting-note';

  create function content.index_file_pages() returns trigger language plpgsql as $$ begin
    delete from content.search_index where kind = 'file' and id = old."objectPath" and page = old.page;
    if tg_op <> 'DELETE' then
      insert into content.search_index (kind, id, page, words)
        values ('file', new."objectPath", new.page, content.words_of(new.text, 'D'));
    end if;
    return null;
  end $$;
  create trigger search after insert or update or delete on content.document_pages
    for each row execute function content.index_file_pages();

  ${searchable({ table: 'announcements', kind: 'announcement', title: 'title', text: 'content', extra: 'excerpt' })}
  ${searchable({ table: 'alert_updates', kind: 'alert-update', text: 'text' })}
  ${searchable({ table: 'projects', kind: 'project', title: 'title', text: lines('summary', 'description'), extra: 'category' })}
  ${searchable({ table: 'project_updates', kind: 'update', title: 'title', text: 'content' })}
  ${searchable({ table: 'events', kind: 'event', title: 'title', text: lines('description', 'location', 'agenda') })}
  ${searchable({
    table: 'meeting_notes',
    kind: 'meeting',
    title: 'title',
    text: lines('summary', 'content', '"agendaItems"', 'attendees'),
    extra: `to_char("meetingDate", 'FMMonth YYYY')`,
  })}
  ${searchable({ table: 'amendments', kind: 'amendment', text: lines('text', 'reason') })}
  ${searchable({
    table: 'motions',
    kind: 'motion',
    title: 'wording',
    text: lines('wording', `'Moved by ' || mover`, `'Seconded by ' || seconder`),
    extra: `jsonb_path_query_array("rollCall", '$[*].name')::text`,
  })}
  ${searchable({ table: 'documents', kind: 'document', title: lines('title', '"originalName"'), text: 'description' })}
  ${searchable({ table: 'pages', kind: 'page', title: 'title', text: 'r.words' })}
`;
