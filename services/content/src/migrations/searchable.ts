// Part of released migrations, so it never changes.

interface Searchable {
  table: string;
  /** Names the rows in the index. */
  kind: string;
  /** These three are SQL over the row. A word in the title counts for most, and `extra` is never shown. */
  title?: string;
  text: string;
  extra?: string;
}

/** Indexes a table's rows, and keeps them indexed in the transaction of each change. Running it again replaces it. */
export function searchable({ table, kind, title = `''`, text, extra = `''` }: Searchable) {
  const index = (rows: string) => `
    insert into content.search_index (kind, id, text, title, words)
      select '${kind}', id, left(${text}, 200000), heading,
        heading || content.words_of(concat_ws(' ', ${extra}, ${text}), 'D')
      from ${rows} r, content.words_of(left(${title}, 2000), 'A') heading
    on conflict (kind, id, page) do update set text = excluded.text, title = excluded.title, words = excluded.words
      where (search_index.text, search_index.words) is distinct from (excluded.text, excluded.words)`;
  return `
    create or replace function content.index_${table}() returns trigger language plpgsql as $$ begin
      if tg_op = 'DELETE' then delete from content.search_index where kind = '${kind}' and id = old.id;
      else ${index('(select new.*)')};
      end if;
      return null;
    end $$;
    create or replace trigger search after insert or update or delete on content.${table}
      for each row execute function content.index_${table}();
    ${index(`content.${table}`)};
  `;
}
