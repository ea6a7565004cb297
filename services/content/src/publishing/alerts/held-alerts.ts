import type { HeldAlert, Viewer } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { listHeldMailings } from '../../people';
import { createAlertStore } from './alerts.store';

/** The alerts and all-clears whose mailing, or an update's, is failing or stalled, once for each channel. */
export async function listHeldAlerts(database: Database, viewer: Viewer) {
  const held: HeldAlert[] = [];
  for (const { id, title, updates } of (await createAlertStore(database).recent(viewer, {})).items) {
    const mailings = await listHeldMailings(database, [id, ...updates.map((update) => update.id)]);
    held.push(...mailings.map((mailing) => ({ id, title, ...mailing })));
  }
  return held;
}
