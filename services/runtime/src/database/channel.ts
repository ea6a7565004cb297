import pg from 'pg';
import { watchOutage, type Log } from '../base/log';
import { toClientConfig, destroyOnTimeout } from './database';

const RECONNECT_MS = 1000;
const HEARTBEAT_MS = 2000;

interface Listener {
  onNotify: (payload: string) => void;
  /** Runs after each connect, since notices may have been missed. */
  onConnect: (client: pg.Client) => unknown;
  onDisconnect?: () => void;
}

/** Listens to a Postgres channel on a connection of its own, and reconnects when that is lost. */
export async function listenToChannel(url: string, channel: string, log: Log, listener: Listener) {
  const outage = watchOutage(log, 'Postgres');
  let client: pg.Client | undefined;
  let isListening = false;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect() {
    const attempt = new pg.Client(toClientConfig(url));
    client = attempt;
    const lost = (error?: unknown) => {
      if (client !== attempt || isStopped) return;
      client = undefined;
      isListening = false;
      outage.down(error ?? 'the connection ended');
      listener.onDisconnect?.();
      attempt.end().catch(() => undefined);
      retry = setTimeout(() => void connect(), RECONNECT_MS);
    };
    attempt.on('error', lost).on('end', lost);
    attempt.on('notification', ({ payload = '' }) => listener.onNotify(payload));
    try {
      await attempt.connect();
      destroyOnTimeout(attempt);
      await attempt.query(`listen ${channel}`);
      await listener.onConnect(attempt);
      isListening = true;
      outage.up();
    } catch (error) {
      lost(error);
    }
  }

  // Postgres delivers pending notices before the result of any query.
  async function ping() {
    if (isListening) await client?.query('select 1').catch(() => undefined);
  }
  let lastPing = Promise.resolve();
  const catchUp = () => (lastPing = lastPing.then(ping));

  await connect();
  // A connection that only listens would never learn that its server had gone silent.
  const heartbeat = setInterval(() => void catchUp(), HEARTBEAT_MS);

  return {
    /** Waits for the notices of everything committed so far, if connected. */
    catchUp,

    stop() {
      isStopped = true;
      clearTimeout(retry);
      clearInterval(heartbeat);
      client?.end().catch(() => undefined);
    },
  };
}
