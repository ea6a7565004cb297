import { createHash } from 'node:crypto';
import { ApiError, type Page, type Paging } from '@cairn/contracts';
import type { Knex } from 'knex';
import pg from 'pg';
import { countRows, type Database, type Query } from './database';
import type { Table } from './table';

/** What Postgres answers once a migration has changed the columns of a prepared query's result. */
const RESULT_HAS_CHANGED = '0A000';

const namesBySql = new Map<string, string>();
let generation = 0;

function toName(sql: string) {
  const name = namesBySql.get(sql) ?? createHash('sha1').update(`${generation} ${sql}`).digest('hex');
  namesBySql.set(sql, name);
  return name;
}

/** Has `run` send this SQL as the prepared statement of the given name. */
export async function withName<Row>(sql: string, run: (name: string) => PromiseLike<{ rows: Row[] }>) {
  try {
    return (await run(toName(sql))).rows;
  } catch (error) {
    // A newer replica has migrated. Under new names, every connection prepares its queries again.
    if (!(error instanceof pg.DatabaseError && error.code === RESULT_HAS_CHANGED)) throw error;
    generation += 1;
    namesBySql.clear();
    return (await run(toName(sql))).rows;
  }
}

/**
 * Runs a frequent read as a prepared statement. Each distinct SQL text is kept, so pass a list as `= any(?)`, never
 * through `whereIn`.
 */
export async function runPrepared<Row>(database: Database, query: Query | Knex.Raw) {
  const { sql, bindings } = query.toSQL();
  return withName(sql, (name) => database.raw<{ rows: Row[] }>(sql, bindings).options({ name }));
}

/** The first row of a prepared query, or the table's 404. */
export async function getPrepared<Row>(database: Database, table: Table<Row>, query: Query) {
  const [row] = await runPrepared<Row>(database, query);
  if (!row) throw new ApiError(404, table.notFound);
  return row;
}

/** One page of an ordered query that selects no columns of its own, with the total in the same statement. */
export async function listPrepared<Row>(
  database: Database,
  query: Query,
  { limit, offset = 0 }: Paging,
): Promise<Page<Row>> {
  const total = query.clone().clear('order').count().as('total');
  const page = query.clone().select('*', total).offset(offset);
  const items = await runPrepared<Row & { total: number }>(
    database,
    limit === undefined ? page : page.limit(limit),
  );
  return { items, total: items[0]?.total ?? (offset > 0 || limit === 0 ? await countRows(query) : 0) };
}
