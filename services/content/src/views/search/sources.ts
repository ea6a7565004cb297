import type { Viewer, Audience } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import {
  fillAddress,
  getParentKind,
  INDEX,
  selectUndeleted,
  selectVisible,
  type Kind,
  type KindSearch,
} from '../../core';

/** One kind of row in the index, and the kind of record that its matches are shown as. */
export interface Source {
  index: string;
  kind: Kind;
  search: KindSearch;
  /** The child whose rows are indexed, where a match counts for its parent. */
  through?: { kind: Kind; column: string; anchor: string };
}

/** A record that the viewer may see. */
export interface Visible {
  key: string;
  id: string;
  /** Reading a hundred dates is slow, so a record that is only counted may have none. */
  date: string | null;
  factor: number;
  shown: Shown | null;
  /** Its own text, or a file's description. */
  text: string | null;
}

/** What a result shows of a record. */
export interface Shown {
  title: string;
  url: string;
  hasPages: boolean;
  visibility: Audience;
}

export function listSources(kinds: Kind[]) {
  return kinds.flatMap((kind) =>
    [kind.search ?? []].flat().map((search): Source => {
      if ('type' in search) return { index: search.index ?? search.type, kind, search };
      const { kind: parent, column } = getParentKind(kinds, kind);
      if (!parent.search || !('type' in parent.search))
        throw new Error(`${parent.table.name} is not searched`);
      const through = { kind, column, anchor: search.anchor ?? '' };
      return { index: search.inParent, kind: parent, search: parent.search, through };
    }),
  );
}

const IS_SHOWN = 'asked.quoted is null or wanted = any(asked.quoted)';

/**
 * Asks the store's own visibility query, so the index need not track what is hidden. Only the `quoted` keys are shown,
 * and the rest are only counted. With no such list, all are shown, without their text.
 */
export function selectResults(
  database: Database,
  kinds: Kind[],
  source: Source,
  viewer: Viewer,
  { keys, quoted, needsDates }: { keys: string[]; quoted?: string[]; needsDates: boolean },
) {
  const { kind, search, through } = source;
  const { title, date, address = kind.address ?? '/', factor = '1', hasPages = 'false' } = search;
  // With no permissions, so that nobody finds a draft.
  const reader = search.visibility ? { audience: viewer.audience } : {};
  const visible = (of: Kind) => selectVisible(database, kinds, of, reader);
  const path = fillAddress(address, (column) => `' || r."${column}" || '`);
  // knex would read a question mark as a parameter.
  const url = `'${path.replace('?', `' || chr(63) || '`)}${through?.anchor ?? ''}'`;
  const key = through ? 'child.id' : `r."${search.key ?? 'id'}"`;
  const ownText = `(select text from ${INDEX} i where (i.kind, i.id, i.page) = ('${source.index}', wanted collate "C", 0))`;

  const isSeenWithParent = kind.visibleTo === 'parent';
  const parent = (isSeenWithParent || search.parent) && getParentKind(kinds, kind, search.parent);
  const joins = [
    through && `join :children child on r.id = child."${through.column}"`,
    parent && `${isSeenWithParent ? '' : 'left'} join :parents parent on parent.id = r."${parent.column}"`,
  ];
  // One lookup for each key, so the cost follows the matches and not the size of the table.
  return database.raw(
    `select found.* from (select :keys ::text[] as keys, :quoted ::text[] as quoted offset 0) asked,
      unnest(asked.keys) wanted, lateral (
        select ${key} as key, r.id, case when ${needsDates} or ${IS_SHOWN} then ${date} end as date, (${factor})::real as factor,
          case when ${IS_SHOWN} then json_build_object(
            'title', ${title}, 'url', ${url}, 'hasPages', ${hasPages}, 'visibility', ${search.visibility ?? `'public'`}
          ) end as shown,
          case when wanted = any(asked.quoted) then coalesce(${search.quote ?? 'null'}, ${ownText}) end as text
        from :rows r ${joins.filter(Boolean).join(' ')} where ${key} = wanted offset 0
      ) found`,
    {
      keys,
      quoted: quoted ?? null,
      rows: isSeenWithParent ? selectUndeleted(database, kind) : visible(kind),
      children: through ? selectUndeleted(database, through.kind) : null,
      parents: parent ? visible(parent.kind) : null,
    },
  );
}
