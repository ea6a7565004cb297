import { formatList } from '@cairn/contracts';
import { countRows, type Database } from '@cairn/runtime';
import type { AnyRow, Kind } from './kind';
import { getParentKind, selectUndeleted } from './kind-list';

/** Inside a transaction, this also locks the parent. */
export async function findParent(database: Database, kinds: Kind[], child: Kind, row: AnyRow) {
  const column = Object.keys(child.parents ?? {}).find((name) => row[name]);
  if (!column) return undefined;
  const { table, title } = getParentKind(kinds, child, column).kind;
  const query = database(table.name).where({ id: row[column] });
  const parent = await (database.isTransaction ? query.forShare() : query).first<AnyRow>();
  return {
    title: title(parent),
    obstacle: parent.deletedAt ? `“${title(parent)}” is in the Trash too. Restore that first.` : null,
  };
}

/**
 * "With 2 documents and 1 project update". Deleting a parent does not set its children's `deletedAt`, so a child
 * that has one was deleted separately and is not counted.
 */
export async function describeChildren(
  database: Database,
  kinds: Kind[],
  { table, ids }: { table: { name: string }; ids: string[] },
) {
  const counts = [];
  for (const kind of kinds) {
    for (const [column, parent] of Object.entries(kind.parents ?? {})) {
      if (parent.name !== table.name) continue;
      const count = await countRows(selectUndeleted(database, kind).whereRaw('?? = any(?)', [column, ids]));
      if (count > 0) counts.push(`${count} ${kind.names[count === 1 ? 0 : 1].toLowerCase()}`);
    }
  }
  return counts.length > 0 ? [`With ${formatList(counts)}`] : [];
}
