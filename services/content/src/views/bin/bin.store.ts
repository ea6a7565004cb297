import { ApiError, DAY_MS, DAYS_IN_BIN, type BinItem, type Paging } from '@cairn/contracts';
import { paginate, type Caller, type Database } from '@cairn/runtime';
import { describeChildren, isVersioned, type Kind } from '../../core';
import { createRowBin } from './row-bin';

const MAX_PAGE = 100;

const countDaysLeft = (deletedAt: string) =>
  Math.min(DAYS_IN_BIN, Math.max(0, Math.ceil(DAYS_IN_BIN - (Date.now() - Date.parse(deletedAt)) / DAY_MS)));

export function createBin(database: Database, kinds: Kind[]) {
  // Parts are listed under the record that they belong to.
  const bins = kinds
    .filter(isVersioned)
    .filter(({ partOf }) => !partOf)
    .map((kind) => ({ kind, ...(kind.bin ?? createRowBin(kinds, kind)) }));

  /** `place` is the index of the row's kind in `bins`. */
  function selectAll() {
    const parts = bins.map(({ list }, place) =>
      list(database).select(database.raw('?::int as place', [place])),
    );
    return database.from(database.unionAll(parts).as('bin'));
  }

  return {
    async list({ limit = MAX_PAGE, offset }: Paging) {
      const paging = { limit: Math.min(limit, MAX_PAGE), offset };
      const page = await paginate<{ id: string; place: number }>(
        selectAll().orderByRaw('"deletedAt" desc, id'),
        paging,
      );
      const items: BinItem[] = [];
      for (const { id, place } of page.items) {
        const bin = bins[place];
        const entry = await bin?.describe(database, id);
        // Someone may have restored it a moment ago.
        if (!bin || !entry) continue;
        const { rows, details, ...item } = entry;
        items.push({
          ...item,
          id,
          details: [...details, ...(await describeChildren(database, kinds, rows))],
          kind: bin.kind.table.kind,
          kindLabel: bin.kind.names[0],
          daysLeft: countDaysLeft(item.deletedAt),
        });
      }
      return { items, total: page.total };
    },

    async restore(caller: Caller, id: string) {
      const found = await selectAll().where({ id }).first<{ place: number } | undefined>();
      const isBack = found && (await bins[found.place]?.restore(database, caller, id));
      if (!isBack) throw new ApiError(404, 'Deleted item not found');
    },
  };
}
