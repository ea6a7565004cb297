import { ApiError, type DomainEventType } from '@cairn/contracts';
import type { Knex } from 'knex';
import { announceWithdrawal } from './changes';
import { upsertAll, type Database } from './database';
import { record, type Revision } from './history';
import { mayTouch, type Caller, type StoredRow, type Table } from './table';

interface Update<Row> {
  /** The id, and any parent that the row must belong to. */
  where: Partial<Row> & { id: string };
  /** The `updatedAt` that the editor started from. */
  seenAt?: string;
  /** A field that is undefined is left alone. */
  set: Partial<Row>;
  /** Receives the updated row. May throw to refuse it, or return further changes. */
  settle?: (after: Row) => Partial<Row> | undefined;
}

const STALE = 'Someone else changed this while you were editing it.';

/** `seenAt` is the `updatedAt` that the editor started from. The field error distinguishes this 409 from others. */
export function refuseStale({ updatedAt }: StoredRow, seenAt?: string) {
  if (seenAt !== undefined && seenAt < updatedAt) throw new ApiError(409, STALE, { updatedAt: STALE });
}

/** The timestamps of a row that is saved whole. */
export function nextTimestamps(before?: StoredRow) {
  const updatedAt = new Date(
    Math.max(Date.now(), before ? Date.parse(before.updatedAt) + 1 : 0),
  ).toISOString();
  return { createdAt: before?.createdAt ?? updatedAt, updatedAt };
}

function createWriter(transaction: Knex.Transaction, caller: Caller) {
  /** Reads a row and keeps others from changing or deleting it until this write ends. */
  async function lock<Row>(table: Table<Row>, where: Update<Row>['where']) {
    const row = await firstOrThrow(
      table,
      transaction(table.name).where(where).whereNull('deletedAt').forUpdate(),
    );
    if (!mayTouch(table, row, caller)) throw new ApiError(404, table.notFound);
    return row;
  }

  async function change<Row extends StoredRow>(table: Table<Row>, before: Row, values: object) {
    // Always later than the last one, so that two saves in one millisecond cannot look alike.
    const updatedAt = transaction.raw(`greatest(clock_timestamp(), "updatedAt" + interval '1 ms')`);
    const query = transaction(table.name).where({ id: before.id });
    const [after] = (await query.update({ ...values, updatedAt }, '*')) as [Row];
    await record(transaction, caller, table, [{ before, after }]);
    return after;
  }

  async function remove<Row extends StoredRow>(table: Table<Row>, where: Update<NoInfer<Row>>['where']) {
    await change(table, await lock(table, where), { deletedAt: transaction.fn.now() });
  }

  return {
    transaction,
    lock,

    async create<Row extends StoredRow>(table: Table<Row>, values: Partial<NoInfer<Row>>) {
      const [row] = (await transaction(table.name).insert({ ...values, ...table.derive?.(values) }, '*')) as [
        Row,
      ];
      await record(transaction, caller, table, [{ after: row }]);
      return row;
    },

    async update<Row extends StoredRow>(
      table: Table<Row>,
      { where, seenAt, set, settle }: Update<NoInfer<Row>>,
    ) {
      const before = await lock(table, where);
      refuseStale(before, seenAt);
      const defined = Object.fromEntries(Object.entries(set).filter(([, value]) => value !== undefined));
      const given = { ...defined, ...table.derive?.(set, before) };
      return change(table, before, { ...given, ...settle?.({ ...before, ...given }) });
    },

    remove,

    /** Deletes for good, bypassing the Trash. History keeps who and when. */
    async erase<Row extends StoredRow>(table: Table<Row>, where: Update<NoInfer<Row>>['where']) {
      await remove(table, where);
      await transaction(table.name).where({ id: where.id }).delete();
    },

    /** Takes a row out of the Trash. The caller has locked it. */
    restore: <Row extends StoredRow>(table: Table<Row>, row: Row, values?: Partial<NoInfer<Row>>) =>
      change(table, row, { ...values, deletedAt: null }),

    /** Saves any number of whole rows in a few statements. The caller holds whatever lock they need. */
    saveAll: async <Row extends StoredRow>(table: Table<Row>, given: Revision<NoInfer<Row>>[]) => {
      if (given.length === 0) return;
      const revisions = given.map(({ before, after }) => ({
        before,
        after: { ...after, ...table.derive?.(after, before) },
      }));
      await upsertAll(
        transaction,
        table.name,
        revisions.map(({ after }) => after),
      );
      await record(transaction, caller, table, revisions);
    },

    /**
     * Queues a job that is not tied to a row change, such as one mail of several. With `dueAt` it is scheduled,
     * replacing any timer for the same type and record.
     */
    async emit(type: DomainEventType, recordId: string, dueAt?: string | Date) {
      const event = { type, recordId, requestId: caller.requestId };
      if (!dueAt) return void (await transaction('runtime.outbox').insert(event));
      await transaction('runtime.timers').where({ type, recordId }).delete();
      await transaction('runtime.timers').insert({ ...event, dueAt });
    },

    /** For derived rows, which have no history of their own. */
    announceWithdrawal: () => announceWithdrawal(transaction, caller),
  };
}

export type Writer = ReturnType<typeof createWriter>;

/**
 * The one way to change a record: the change, its history and its event commit together or not at all.
 * A repeated request gets the first result in place of running `work`, so return all that the answer needs.
 */
export function write<Result>(database: Database, caller: Caller, work: (writer: Writer) => Promise<Result>) {
  return database.transaction((transaction) => {
    const run = () => work(createWriter(transaction, caller));
    return caller.saveOnce ? caller.saveOnce(transaction, run) : run();
  });
}

/** The first row, or the table's 404. */
export async function firstOrThrow<Row>(table: Table<Row>, query: Knex.QueryBuilder) {
  const row = (await query.first()) as Row | undefined;
  if (!row) throw new ApiError(404, table.notFound);
  return row;
}
