import type { Knex } from 'knex';
import type pg from 'pg';
import type { Database } from './database';
import { runPrepared, withName } from './prepared';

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
  hasFailed?: true;
}

/** `end` alone would wait for every answer. Once it resolves, the pool knows that the connection is closed. */
function abort(connection: pg.Client) {
  connection.connection.stream.destroy();
  return connection.end();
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
    if (!open?.running || open.hasFailed || performance.now() - open.movedAt > PATIENCE_MS)
      open = { connection: pool.acquireConnection(), running: 0, movedAt: performance.now() };
    const lease = open;
    lease.running += 1;
    const connection = await lease.connection;
    try {
      return await withName(text, (name) => connection.query<Row>({ name, text, values: [...bindings] }));
    } catch (error) {
      if (!lease.hasFailed) {
        lease.hasFailed = true;
        if (lease.running > 1) await abort(connection);
        throw error;
      }
    } finally {
      lease.running -= 1;
      lease.movedAt = performance.now();
      if (lease.running === 0) await pool.releaseConnection(connection);
    }
    // The reads behind a failed one start again side by side. In turn, their timeouts would add up.
    return runPrepared<Row>(database, query);
  };
}

export type RunPipelined = ReturnType<typeof createPipeline>;
