import { ALL_CLEAR_HOURS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { alertUpdates } from '../announcements/alert-updates';
import { presentForStatus } from './alerts.presenter';
import { createAlertStore } from './alerts.store';

const MAX_STATUS_ALERTS = 12;

/** The alerts' part of the status page. */
export async function getAlertStatus(database: Database) {
  const store = createAlertStore(database);
  const [{ items, total }, expiries] = await Promise.all([
    store.current({ limit: MAX_STATUS_ALERTS }),
    store.expiries(),
  ]);
  return { alerts: items.map(presentForStatus), total, expiries };
}

/** When an all-clear next leaves the banner. No column holds that time. */
export async function findNextAllClearEnd(database: Database, now: string) {
  const shownMs = ALL_CLEAR_HOURS * 3_600_000;
  const next = await database(alertUpdates.name)
    .whereRaw('"isAllClear" and "createdAt" > ?', [new Date(Date.parse(now) - shownMs)])
    .orderBy('createdAt')
    .first<{ createdAt: string } | undefined>('createdAt');
  return next && new Date(Date.parse(next.createdAt) + shownMs).toISOString();
}
