import { ApiError, type HistoryAction, type HistoryFilter, type RecordKind } from '@cairn/contracts';
import { paginate, type Database } from '@cairn/runtime';
import { isVersioned, type AnyRow, type Kind } from '../../core';

export interface EntryRow {
  id: number;
  at: string;
  actorName: string | null;
  kind: RecordKind;
  recordId: string;
  action: HistoryAction;
  before: AnyRow | null;
  after: AnyRow | null;
}

const HISTORY = 'runtime.history';
const MAX_PAGE = 200;

/** This many changes of one action and kind, by one person in one hour, are grouped into one entry. */
const BATCH_SIZE = 10;
const BATCH_KEY = `coalesce("actorId", ''), kind, action, date_trunc('hour', at)`;

export function createHistoryStore(database: Database, kinds: Kind[]) {
  /** The record, those that its kind shows with it, and their children. */
  async function listFamilyIds(id: string) {
    let owners = [id];
    for (const { listRelatedIds } of kinds.filter(isVersioned))
      owners = owners.concat((await listRelatedIds?.(database, id)) ?? []);
    const children = kinds.flatMap(({ table, parents = {} }) =>
      Object.keys(parents).map((column) =>
        database(table.name).select('id').whereRaw('?? = any(?)', [column, owners]),
      ),
    );
    return [...owners, ...((await database.unionAll(children)) as { id: string }[]).map((child) => child.id)];
  }

  return {
    async list({ kind, person, record, batch, limit = MAX_PAGE, offset }: HistoryFilter) {
      const chosen = database(HISTORY);
      if (kind) void chosen.where({ kind });
      if (person) void chosen.where({ actorId: person });
      if (record) void chosen.whereRaw('"recordId" = any(?)', [await listFamilyIds(record)]);
      if (batch)
        void chosen.whereRaw(`(${BATCH_KEY}) = (select ${BATCH_KEY} from ${HISTORY} where id = ?)`, [batch]);

      const isBatch = `count(*) >= ${BATCH_SIZE}`;
      const lines =
        (record ?? batch)
          ? chosen.select('id', database.raw('1 as size'))
          : chosen.groupByRaw(BATCH_KEY).select(
              database.raw(`unnest(case when ${isBatch} then array[max(id)] else array_agg(id) end) as id,
                case when ${isBatch} then count(*) else 1 end as size`),
            );
      const { items, total } = await paginate<{ id: number; size: number }>(
        database.from(lines.as('lines')).orderBy('id', 'desc'),
        { limit: Math.min(limit, MAX_PAGE), offset },
      );

      const sizes = new Map(items.map(({ id, size }) => [id, size]));
      const rows = await database<EntryRow>(HISTORY)
        .whereIn('id', [...sizes.keys()])
        .orderBy('id', 'desc');
      return { items: rows.map((row) => ({ ...row, count: sizes.get(row.id) ?? 1 })), total };
    },

    async get(id: string) {
      const row = /^\d{1,15}$/.test(id) && (await database<EntryRow>(HISTORY).where('id', id).first());
      if (!row) throw new ApiError(404, 'Change not found');
      return row;
    },

    kinds: () => database(HISTORY).distinct().pluck<RecordKind[]>('kind'),

    /** Each under the name that they last used, whether or not they still have an account. */
    people: (): Promise<{ value: string; label: string }[]> =>
      database(HISTORY)
        .select<{ value: string; label: string }[]>({ value: 'actorId', label: 'actorName' })
        .whereIn('id', database(HISTORY).max('id').whereNotNull('actorId').groupBy('actorId'))
        .orderByRaw('lower("actorName"), id'),
  };
}
