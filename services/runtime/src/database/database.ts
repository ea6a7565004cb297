import type { Socket } from 'node:net';
import type { Page, Paging } from '@cairn/contracts';
import createKnex, { type Knex } from 'knex';
import pg from 'pg';
import type { Log } from '../base/log';

export type Database = Knex;
export type Query = Knex.QueryBuilder;

const DEADLINE_MS = 4000;
/** How long a process that froze mid-transaction may hold its locks. */
const ABANDONED_MS = 15_000;
const BATCH = 500;
const { DATE, INT8, TIMESTAMPTZ } = pg.types.builtins;

// Parses values into the API's formats. By default pg turns a date into local midnight.
function createTypeParsers() {
  const parsers = new pg.TypeOverrides();
  const parseInstant = pg.types.getTypeParser(TIMESTAMPTZ) as (value: string) => Date;
  parsers.setTypeParser(DATE, (value) => value);
  parsers.setTypeParser(INT8, Number);
  parsers.setTypeParser(TIMESTAMPTZ, (value) => {
    // Going through a Date is most of the cost of reading a row, and a server that is set to UTC needs none.
    if (value[4] !== '-' || !value.endsWith('+00')) return parseInstant(value).toISOString();
    return `${value.slice(0, 10)}T${value.slice(11, 19)}.${value.slice(20, -3).padEnd(3, '0').slice(0, 3)}Z`;
  });
  return parsers;
}

export function toClientConfig(url: string): pg.ClientConfig {
  // The name is how a restore knows that the site is running.
  return {
    connectionString: url,
    application_name: 'cairn',
    connectionTimeoutMillis: DEADLINE_MS,
    keepAlive: true,
  };
}

/**
 * Closes a connection whose server has gone silent. pg's own `query_timeout` fails the query but
 * keeps the connection, so a pool would hand it out again and again.
 */
export function destroyOnTimeout(client: pg.Client) {
  const socket = client.connection.stream as Socket;
  // pg emits 'drain' once every query sent has been answered.
  let bytesAnswered = socket.bytesWritten;
  client.on('drain', () => (bytesAnswered = socket.bytesWritten));
  socket.setTimeout(DEADLINE_MS + 500).on('timeout', () => {
    const isIdle = socket.bytesWritten === bytesAnswered && !socket.writableEnded;
    if (!isIdle) socket.destroy(new Error('Postgres did not answer'));
  });
}

export function openDatabase(url: string, log: Log, { noTimeouts = false } = {}): Database {
  // The server's timeout frees its locks; the client's covers an unresponsive server.
  // COPY needs a connection with neither timeouts nor pipelining.
  const limits = noTimeouts
    ? {}
    : { pipeline: true, statement_timeout: DEADLINE_MS, idle_in_transaction_session_timeout: ABANDONED_MS };
  const afterCreate = (client: pg.Client, done: () => void) => {
    if (!noTimeouts) destroyOnTimeout(client);
    done();
  };
  const note = (message: string) => log.debug(message);
  return createKnex({
    client: 'pg',
    connection: {
      ...toClientConfig(url),
      ...limits,
      types: createTypeParsers(),
    } as Knex.PgConnectionConfig,
    pool: { min: 0, max: 10, afterCreate },
    acquireConnectionTimeout: DEADLINE_MS,
    // Otherwise error messages include query values, which may be personal data.
    compileSqlOnError: false,
    log: { warn: note, error: note, deprecate: note, debug: note },
  });
}

/** Fetches one page of an ordered query. Runs a count only if the page does not reveal the total. */
export async function paginate<Row>(query: Query, { limit, offset = 0 }: Paging): Promise<Page<Row>> {
  const page = query.clone().offset(offset);
  const items = (await (limit === undefined ? page : page.limit(limit))) as Row[];
  const reachedEnd = items.length !== limit && (items.length > 0 || offset === 0);
  if (reachedEnd) return { items, total: offset + items.length };
  return { items, total: await countRows(query) };
}

export async function queryRows<Row>(
  database: Database,
  sql: string,
  bindings: Knex.RawBinding[] | Knex.ValueDict = [],
) {
  return (await database.raw<{ rows: Row[] }>(sql, bindings)).rows;
}

export async function countRows(query: Query) {
  const { count } = (await query.clone().clear('select').clear('order').count().first()) as { count: number };
  return count;
}

export async function findLatest(query: Query, column: string) {
  const { max } = (await query.max(column).first()) as { max: string | null };
  return max;
}

/** Keeps each statement well inside its deadline. */
export async function inBatches<Item>(items: Item[], save: (batch: Item[]) => PromiseLike<unknown>) {
  for (let from = 0; from < items.length; from += BATCH) await save(items.slice(from, from + BATCH));
}

/** Inserts or replaces whole rows by id. Each must have a value for every column. */
export function upsertAll(database: Database, table: string, rows: { id: string }[]) {
  const columns = Object.keys(rows[0] ?? {});
  const incoming = columns.map((column) => `excluded.${column}`);
  const list = columns.map(() => '??').join();
  return inBatches(rows, (batch) =>
    database.raw(
      `insert into ?? select * from jsonb_populate_recordset(null::??, ?)
        on conflict (id) do update set (${list}) = (${list})`,
      [table, table, JSON.stringify(batch), ...columns, ...incoming],
    ),
  );
}

/** Whether a write broke a unique constraint. */
export function isDuplicate(error: unknown) {
  return error instanceof pg.DatabaseError && error.code === '23505';
}
