import type { Knex } from 'knex';
import type pg from 'pg';
import type { Database } from './database';
import { withName } from './prepared';

/** A connection that has been this long on one query takes no more, so that few wait behind a slow one. */
const PATIENCE_MS = 15;

interface Pool {
  acquireConnection(): Promise<pg.Client>;
  releaseConnection(connection: pg.Client): Promise<void>;
}

interface Lease {
  connection: Promise<pg.Client>;
  running: number;
  /** When it was taken, or last answered. */
  movedAt: number;
}

/**
 * Runs prepared reads that overlap on one of the pool's connections, each sent without waiting for the one before.
 * One busy Postgres process does them in less time than several that must each be woken.
 */
export function createPipeline(database: Database) {
  const pool = database.client as Pool;
  let open: Lease | undefined;

  return async function runPipelined<Row extends pg.QueryResultRow>(query: Knex.Raw) {
    const { sql: text, bindings } = query.toSQL().toNative();
    if (!open?.running || performance.now() - open.movedAt > PATIENCE_MS)
      open = { connection: pool.acquireConnection(), running: 0, movedAt: performance.now() };
    const lease = open;
    lease.running += 1;
    const connection = await lease.connection;
    try {
      return await withName(text, (name) => connection.query<Row>({ name, text, values: [...bindings] }));
    } finally {
      lease.running -= 1;
      lease.movedAt = performance.now();
      if (lease.running === 0) await pool.releaseConnection(connection);
    }
  };
}

export type RunPipelined = ReturnType<typeof createPipeline>;
