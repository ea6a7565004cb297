import type { Database } from '@cairn/runtime';
import { presentForStatus } from './alerts.presenter';
import { createAlertStore } from './alerts.store';

const MOST_ON_STATUS = 12;

/** The alerts' part of the status page. */
export async function getAlertStatus(database: Database) {
  const store = createAlertStore(database);
  const [{ items, total }, expiries] = await Promise.all([
    store.current({ limit: MOST_ON_STATUS }),
    store.expiries(),
  ]);
  return { alerts: items.map(presentForStatus), total, expiries };
}
