import { ApiError, type Actor, type RecordAction, type RecordKind } from '@cairn/contracts';
import type { Knex } from 'knex';
import { announceChange } from './changes';
import { latestOf, type Database } from './database';

export interface StoredRow {
  id: string;
  createdAt: string;
  updatedAt: string;
  deletedAt: string | null;
}

export interface Table<Row> {
  name: string;
  kind: RecordKind;
  notFound: string;
  /** Whether visitors see this row. When that ends, their cached copies are thrown away. */
  isPublic: (row: Row) => boolean;
  /** History then says who and when, and keeps no values. */
  holdsPersonalDetails?: true;
  /** For a row with only a few such fields: history keeps the rest. */
  personalFields?: (keyof Row)[];
}

/** Who a request or a job acts for. */
export interface Caller {
  actor?: Actor;
  requestId?: string;
}

interface Update<Row> {
  /** The id, and any parent that the row must belong to. */
  where: Partial<Row> & { id: string };
  /** The `updatedAt` that the editor started from. */
  seenAt?: string;
  /** A field that is undefined is left alone. */
  set: Partial<Row>;
  /** Sees the row as it would become. It may refuse by throwing, or answer further changes. */
  settle?: (after: Row) => Partial<Row> | undefined;
}

const STALE = 'Someone else changed this while you were editing it.';

function snapshotOf<Row extends StoredRow>({ holdsPersonalDetails, personalFields }: Table<Row>, row?: Row) {
  if (!row || holdsPersonalDetails) return null;
  const kept = Object.entries(row).filter(([field]) => !personalFields?.includes(field as keyof Row));
  return JSON.stringify(Object.fromEntries(kept));
}

function createWriter(transaction: Knex.Transaction, { actor, requestId }: Caller) {
  async function record<Row extends StoredRow>(
    table: Table<Row>,
    action: RecordAction,
    after: Row,
    before?: Row,
  ) {
    const wasPublic = before !== undefined && table.isPublic(before);
    const isPublic = after.deletedAt === null && table.isPublic(after);
    await transaction('runtime.history').insert({
      actorId: actor?.id,
      actorName: actor && `${actor.firstName} ${actor.lastName}`,
      kind: table.kind,
      recordId: after.id,
      action,
      before: snapshotOf(table, before),
      after: snapshotOf(table, after),
      isPublic: wasPublic || isPublic,
    });
    await transaction('runtime.outbox').insert({
      type: `${table.kind}.${action}`,
      recordId: after.id,
      requestId,
    });
    await announceChange(transaction, wasPublic && !isPublic ? 'withdrawn' : 'changed');
    return after;
  }

  /** Reads a row and keeps others from changing or deleting it until this write ends. */
  async function lock<Row>(table: Table<Row>, where: Update<Row>['where']) {
    const row = (await transaction(table.name).where(where).whereNull('deletedAt').forUpdate().first()) as
      Row | undefined;
    if (!row) throw new ApiError(404, table.notFound);
    return row;
  }

  async function change<Row extends StoredRow>(
    table: Table<Row>,
    action: RecordAction,
    before: Row,
    values: object,
  ) {
    // Always later than the last one, so that two saves in one millisecond cannot look alike.
    const updatedAt = transaction.raw(`greatest(clock_timestamp(), "updatedAt" + interval '1 ms')`);
    const query = transaction(table.name).where({ id: before.id });
    const [after] = (await query.update({ ...values, updatedAt }, '*')) as [Row];
    return record(table, action, after, before);
  }

  return {
    transaction,
    lock,

    async create<Row extends StoredRow>(table: Table<Row>, values: Partial<NoInfer<Row>>) {
      const [row] = (await transaction(table.name).insert(values, '*')) as [Row];
      return record(table, 'created', row);
    },

    async update<Row extends StoredRow>(
      table: Table<Row>,
      { where, seenAt, set, settle }: Update<NoInfer<Row>>,
    ) {
      const before = await lock(table, where);
      if (seenAt !== undefined && seenAt < before.updatedAt) throw new ApiError(409, STALE);
      const given = Object.fromEntries(Object.entries(set).filter(([, value]) => value !== undefined));
      return change(table, 'updated', before, { ...given, ...settle?.({ ...before, ...given }) });
    },

    async remove<Row extends StoredRow>(table: Table<Row>, where: Update<NoInfer<Row>>['where']) {
      await change(table, 'deleted', await lock(table, where), { deletedAt: transaction.fn.now() });
    },
  };
}

type Writer = ReturnType<typeof createWriter>;

/** The one way to change a record: the change, its history and its event commit together or not at all. */
export function write<Result>(database: Database, caller: Caller, work: (writer: Writer) => Promise<Result>) {
  return database.transaction((transaction) => work(createWriter(transaction, caller)));
}

/** The row that a read must find, or the table's 404. */
export async function oneOf<Row>(table: Table<Row>, query: Knex.QueryBuilder) {
  const row = (await query.first()) as Row | undefined;
  if (!row) throw new ApiError(404, table.notFound);
  return row;
}

export function lastPublicWrite(database: Database) {
  return latestOf(database('runtime.history').where('isPublic', true), 'at');
}
