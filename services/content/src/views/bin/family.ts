import { countOf, type Database } from '@cairn/runtime';
import type { AnyRow, Kind } from '../../core/kinds/kind';
import { childrenOf, KINDS } from '../history/kinds';

/** Within a write, the parent is held still until that ends. */
export async function parentOf(database: Database, { parents = {} }: Kind, row: AnyRow) {
  const [column, table] = Object.entries(parents).find(([name]) => row[name]) ?? [];
  if (!column || !table) return undefined;
  const query = database(table.name).where({ id: row[column] });
  const parent = await (database.isTransaction ? query.forShare() : query).first<AnyRow>();
  const kind = KINDS.find((other) => other.table.name === table.name) as Kind;
  return { title: kind.titleOf(parent), isDeleted: parent.deletedAt !== null };
}

export const waitingFor = (parent: Awaited<ReturnType<typeof parentOf>>) =>
  parent?.isDeleted ? `“${parent.title}” is in the bin too. Restore that first.` : null;

export const obstacleTo = async (database: Database, kind: Kind, row: AnyRow) =>
  waitingFor(await parentOf(database, kind, row));

/**
 * "With 2 documents and 1 project update". Children are hidden by their parent and never marked
 * themselves, so one that is marked was deleted apart, and stays so.
 */
export async function companyOf(database: Database, table: { name: string }, ids: string[]) {
  const counts = [];
  for (const { kind, column } of childrenOf(table)) {
    const count = await countOf(
      database(kind.table.name).whereNull('deletedAt').whereRaw('?? = any(?)', [column, ids]),
    );
    if (count > 0) counts.push(`${count} ${kind.names[count === 1 ? 0 : 1].toLowerCase()}`);
  }
  return counts.length > 0 ? [`With ${new Intl.ListFormat('en-US').format(counts)}`] : [];
}
