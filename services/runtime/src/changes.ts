import pg from 'pg';
import { connectionTo, dropWhenSilent, type Database } from './database';
import { watchOutage, type Log } from './log';

const CHANNEL = 'cairn_changes';
const RECONNECT_MS = 1000;
const HEARTBEAT_MS = 2000;

/** 'withdrawn' means that visitors may no longer see something they could. */
export type ChangeNotice = 'changed' | 'withdrawn';

/** Inside a transaction, Postgres sends the notice on commit. */
export async function announceChange(database: Database, notice: ChangeNotice) {
  await database.raw('select pg_notify(?, ?)', [CHANNEL, notice]);
}

export async function listenForChanges(url: string, log: Log, onNotice: (notice: ChangeNotice) => void) {
  const outage = watchOutage(log, 'Postgres');
  let client: pg.Client | undefined;
  let isListening = false;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect() {
    const attempt = new pg.Client(connectionTo(url));
    client = attempt;
    const lost = (error?: unknown) => {
      if (client !== attempt || isStopped) return;
      client = undefined;
      isListening = false;
      outage.down(error ?? 'the connection ended');
      onNotice('changed');
      attempt.end().catch(() => undefined);
      retry = setTimeout(() => void connect(), RECONNECT_MS);
    };
    attempt.on('error', lost).on('end', lost);
    attempt.on('notification', ({ payload }) => onNotice(payload as ChangeNotice));
    try {
      await attempt.connect();
      dropWhenSilent(attempt);
      await attempt.query(`listen ${CHANNEL}`);
      isListening = true;
      outage.up();
      // Anything may have been withdrawn while nobody was listening.
      onNotice('withdrawn');
    } catch (error) {
      lost(error);
    }
  }

  // Postgres sends waiting notices ahead of its answer to any query.
  async function ping() {
    if (!isListening || !client) return false;
    return client.query('select 1').then(
      () => true,
      () => false,
    );
  }
  let lastPing = Promise.resolve(true);
  const catchUp = () => (lastPing = lastPing.then(ping));

  await connect();
  // A connection that only listens would never learn that its server had gone silent.
  const heartbeat = setInterval(() => void catchUp(), HEARTBEAT_MS);

  return {
    /** Waits for the notices of everything committed so far. False when they cannot be had. */
    catchUp,

    stop() {
      isStopped = true;
      clearTimeout(retry);
      clearInterval(heartbeat);
      client?.end().catch(() => undefined);
    },
  };
}
