import pg from 'pg';
import { connectionTo, type Database } from './database';
import { watchOutage, type Log } from './log';

const CHANNEL = 'cairn_changes';
const RECONNECT_MS = 1000;

/** 'withdrawn' means that visitors may no longer see something they could. */
export type ChangeNotice = 'changed' | 'withdrawn';

/** Inside a transaction, Postgres sends the notice on commit. */
export async function announceChange(database: Database, notice: ChangeNotice) {
  await database.raw('select pg_notify(?, ?)', [CHANNEL, notice]);
}

export async function listenForChanges(url: string, log: Log, onNotice: (notice: ChangeNotice) => void) {
  const outage = watchOutage(log, 'Postgres');
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect() {
    const attempt = new pg.Client({ ...connectionTo(url), query_timeout: 4000 });
    client = attempt;
    const lost = (error?: unknown) => {
      if (client !== attempt || isStopped) return;
      client = undefined;
      outage.down(error ?? 'the connection ended');
      onNotice('changed');
      attempt.end().catch(() => undefined);
      retry = setTimeout(() => void connect(), RECONNECT_MS);
    };
    attempt.on('error', lost).on('end', lost);
    attempt.on('notification', ({ payload }) => onNotice(payload as ChangeNotice));
    try {
      await attempt.connect();
      await attempt.query(`listen ${CHANNEL}`);
      outage.up();
      // Anything may have been withdrawn while nobody was listening.
      onNotice('withdrawn');
    } catch (error) {
      lost(error);
    }
  }

  await connect();
  return {
    async stop() {
      isStopped = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}
