import { ApiError, DAY_MS, DAYS_IN_BIN, isApiError, type BinItem, type Paging } from '@cairn/contracts';
import { isDuplicate, pageOf, write, type Caller, type Database } from '@cairn/runtime';
import { events } from '../../calendar/events/events.store';
import { binnedDeletions, findDeletions } from '../../calendar/series/deletions.store';
import { findRestoreObstacle, restoreDates } from '../../calendar/series/restore';
import { dateKind } from '../../calendar/series/series.kind';
import { whenOf } from '../../calendar/series/wording';
import type { AnyRow, Kind } from '../../core/kinds/kind';
import { hooks } from '../../domains';
import { createHistoryStore } from '../history/history.store';
import { eventKind, KINDS } from '../history/kinds';
import { companyOf, obstacleTo, parentOf, waitingFor } from './family';

const MAX_PAGE = 100;

/** The calendar keeps its own account of the dates that were deleted. */
const BINNED = KINDS.filter((kind) => kind !== dateKind);

const notInBin = () => new ApiError(404, 'Deleted item not found');

const daysLeft = (deletedAt: string) =>
  Math.min(DAYS_IN_BIN, Math.max(0, Math.ceil(DAYS_IN_BIN - (Date.now() - Date.parse(deletedAt)) / DAY_MS)));

export function createBin(database: Database) {
  const history = createHistoryStore(database);

  /** Each with the place of its kind in the list. */
  function contents() {
    const parts = BINNED.map((kind, place) =>
      (kind === eventKind
        ? binnedDeletions(database).select('deletion.id', 'deletion.deletedAt')
        : database(kind.table.name).whereNotNull('deletedAt').select('id', 'deletedAt')
      ).select(database.raw('?::int as place', [place])),
    );
    return database.from(database.unionAll(parts).as('bin'));
  }

  async function describeDates(id: string) {
    const deletions = await findDeletions(database, id);
    const [deletion] = deletions;
    if (!deletion) return undefined;
    const { title, seriesId, scope, deletedAt, deletedBy } = deletion;
    const ids = deletions.flatMap(({ slots }) => Object.keys(slots));
    const when = whenOf(deletion);
    const series =
      scope === 'all' ? `The whole series: ${ids.length} dates` : `${ids.length} dates, from ${when}`;
    const details = [ids.length === 1 ? when : series, ...(await companyOf(database, events, ids))];
    return {
      title,
      recordId: seriesId,
      details,
      deletedAt,
      deletedBy,
      obstacle: findRestoreObstacle(deletions),
    };
  }

  /** What its table would say to restoring it, as for a motion whose minutes have since been approved. */
  async function refusalOf({ table }: Kind, row: AnyRow) {
    try {
      await table.guard?.({ before: row, after: { ...row, deletedAt: null } }, database);
      return null;
    } catch (error) {
      if (isApiError(error, 409)) return error.message;
      throw error;
    }
  }

  async function describeRow(kind: Kind, id: string) {
    const row = await database(kind.table.name).where({ id }).first<AnyRow | undefined>();
    if (!row?.deletedAt) return undefined;
    const parent = await parentOf(database, kind, row);
    return {
      title: kind.titleOf(row),
      recordId: id,
      details: [
        ...(parent ? [`From “${parent.title}”`] : []),
        ...(await companyOf(database, kind.table, [id])),
      ],
      deletedAt: row.deletedAt,
      deletedBy: await history.whoDeleted(kind.table.kind, id),
      obstacle: waitingFor(parent) ?? (await refusalOf(kind, row)),
    };
  }

  const restoreRow = (caller: Caller, kind: Kind, id: string) =>
    write(database, caller, async (writer) => {
      const find = () => writer.transaction(kind.table.name).where({ id }).whereNotNull('deletedAt');
      // The parent is locked first, as in every other write.
      const seen = await find().first<AnyRow | undefined>();
      const obstacle = seen && (await obstacleTo(writer.transaction, kind, seen));
      if (obstacle) throw new ApiError(409, obstacle);
      const row = await find().forUpdate().first<AnyRow | undefined>();
      if (row) await (kind.restore ? kind.restore(writer, row) : writer.restore(kind.table, row));
      return row !== undefined;
    }).catch((error: unknown) => {
      throw isDuplicate(error)
        ? new ApiError(409, 'Something else has taken its place. Change that first.')
        : error;
    });

  return {
    async list({ limit = MAX_PAGE, offset }: Paging) {
      const page = await pageOf<{ id: string; place: number }>(
        contents().orderByRaw('"deletedAt" desc, id'),
        {
          limit: Math.min(limit, MAX_PAGE),
          offset,
        },
      );
      const items: BinItem[] = [];
      for (const { id, place } of page.items) {
        const kind = BINNED[place] as Kind;
        // Someone may have restored it a moment ago.
        const item = await (kind === eventKind ? describeDates(id) : describeRow(kind, id));
        if (!item) continue;
        items.push({
          ...item,
          id,
          kind: kind.table.kind,
          kindLabel: kind.names[0],
          daysLeft: daysLeft(item.deletedAt),
        });
      }
      return { items, total: page.total };
    },

    async restore(caller: Caller, id: string) {
      const found = await contents().where({ id }).first<{ place: number } | undefined>();
      const kind = found && BINNED[found.place];
      if (!kind) throw notInBin();
      const isBack = await (kind === eventKind
        ? restoreDates(database, caller, hooks, id)
        : restoreRow(caller, kind, id));
      if (!isBack) throw notInBin();
    },
  };
}
