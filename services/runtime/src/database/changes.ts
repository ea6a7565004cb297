import pg from 'pg';
import { connectionTo, dropWhenSilent, type Database } from './database';
import { watchOutage, type Log } from '../base/log';
import type { Caller } from './table';

const CHANNEL = 'cairn_changes';
const RECONNECT_MS = 1000;
const HEARTBEAT_MS = 2000;

/** On a service's answer, says that the call withdrew something. */
export const WITHDRAWAL_HEADER = 'x-cairn-withdrawal';

/** 'withdrawn' means that visitors may no longer see something they could. */
export type ChangeNotice = 'changed' | 'withdrawn';

/** Inside a transaction, Postgres sends the notice on commit. */
export async function announceChange(database: Database, caller: Caller, notice: ChangeNotice) {
  if (notice === 'changed') return void (await database.raw('select pg_notify(?, ?)', [CHANNEL, notice]));
  // Postgres may stop between the commit and the notice, so a withdrawal also leaves a row, and tells its caller.
  await database.raw(
    `with noted as (insert into runtime.withdrawals default values returning id)
      select pg_notify(?, id) from noted`,
    [CHANNEL],
  );
  caller.onWithdrawal?.();
}

export async function listenForChanges(url: string, log: Log, onNotice: (notice: ChangeNotice) => void) {
  const outage = watchOutage(log, 'Postgres');
  let client: pg.Client | undefined;
  let isListening = false;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  const knownWithdrawals = new Set<string>();
  function noteWithdrawal(id: string) {
    if (knownWithdrawals.has(id)) return;
    knownWithdrawals.add(id);
    onNotice('withdrawn');
  }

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
    attempt.on('notification', ({ payload = '' }) =>
      payload === 'changed' ? onNotice(payload) : noteWithdrawal(payload),
    );
    try {
      await attempt.connect();
      dropWhenSilent(attempt);
      await attempt.query(`listen ${CHANNEL}`);
      // Anything may have happened while nobody was listening.
      const { rows } = await attempt.query<{ id: string }>('select id from runtime.withdrawals');
      for (const { id } of rows) noteWithdrawal(id);
      onNotice('changed');
      isListening = true;
      outage.up();
    } catch (error) {
      lost(error);
    }
  }

  // Postgres sends waiting notices ahead of its answer to any query.
  async function ping() {
    if (isListening) await client?.query('select 1').catch(() => undefined);
  }
  let lastPing = Promise.resolve();
  const catchUp = () => (lastPing = lastPing.then(ping));

  await connect();
  // A connection that only listens would never learn that its server had gone silent.
  const heartbeat = setInterval(() => void catchUp(), HEARTBEAT_MS);

  return {
    /** Waits for the notices of everything committed so far, if they can be had. */
    catchUp,

    stop() {
      isStopped = true;
      clearTimeout(retry);
      clearInterval(heartbeat);
      client?.end().catch(() => undefined);
    },
  };
}
