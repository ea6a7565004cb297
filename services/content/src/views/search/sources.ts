import type { Viewer } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import {
  fillAddress,
  getParentKind,
  selectUndeleted,
  selectVisible,
  type Kind,
  type KindSearch,
  type SearchIndex,
} from '../../core';

/** One kind of row in the index, and the kind of record that its matches are shown as. */
interface Source {
  index: SearchIndex;
  kind: Kind;
  search: KindSearch;
  /** The child whose rows are indexed, where a match counts for its parent. */
  through?: { kind: Kind; column: string };
}

export function listSources(kinds: Kind[]) {
  return kinds.flatMap((kind): Source[] => {
    const { search } = kind;
    if (!search) return [];
    if ('type' in search)
      return (search.indexes ?? [{ name: search.type }]).map((index) => ({ index, kind, search }));
    const { kind: parent, column } = getParentKind(kinds, kind);
    if (!parent.search || !('type' in parent.search)) throw new Error(`${parent.table.name} is not searched`);
    return [
      { index: { name: search.inParent }, kind: parent, search: parent.search, through: { kind, column } },
    ];
  });
}

/** Joins `hits` to each store's visibility query, so the index need not track what is hidden. */
export function selectResults(database: Database, kinds: Kind[], source: Source, viewer: Viewer) {
  const { index, kind, search, through } = source;
  const { name, key = 'id', hasPages = 'false' } = index;
  const { type, title, date, group = 'r.id', preference = '0', isBoardOnly = 'false' } = search;
  const visible = (of: Kind) => selectVisible(database, kinds, of, search.isBoardOnly ? viewer : {});
  const url = `'${fillAddress(kind.address ?? '/', (column) => `' || r."${column}" || '`)}'`;

  const isSeenWithParent = kind.visibleTo === 'parent';
  const parent = (isSeenWithParent || search.parent) && getParentKind(kinds, kind, search.parent);
  const isHit = (row: string) => `hits.kind = '${name}' and ${row}."${key}" = hits.key`;
  const joins = [
    through
      ? `join :children child on ${isHit('child')} join :rows r on r.id = child."${through.column}"`
      : `join :rows r on ${isHit('r')}`,
    parent
      ? `${isSeenWithParent ? '' : 'left'} join :parents parent on parent.id = r."${parent.column}"`
      : '',
  ];
  return database.raw(
    `select hits.*, '${type}' as type, r.id, ${title} as title, ${url} as url, ${date} as date,
        ${group} as family, ${preference} as turn, ${hasPages} as "hasPages", ${isBoardOnly} as "isBoardOnly"
      from hits ${joins.join(' ')}`,
    {
      rows: isSeenWithParent ? selectUndeleted(database, kind) : visible(kind),
      children: through ? selectUndeleted(database, through.kind) : null,
      parents: parent ? visible(parent.kind) : null,
    },
  );
}
