import type { HeldAlert, Viewer } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { findHeldMail } from '../../people';
import { createAlertStore } from './alerts.store';

/** The alerts and all-clears whose mail, or an update's, is failing or stalled. */
export async function listHeldAlerts(database: Database, viewer: Viewer) {
  const held: HeldAlert[] = [];
  for (const { id, title, updates } of (await createAlertStore(database).recent(viewer, {})).items) {
    const mail = await findHeldMail(database, [id, ...updates.map((update) => update.id)]);
    if (mail) held.push({ id, title, ...mail });
  }
  return held;
}
