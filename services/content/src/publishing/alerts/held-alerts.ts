import type { HeldAlert } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { MAILINGS, progressOf, type MailingRow } from '../../people';
import { createAlertStore } from './alerts.store';

/** The alerts and all-clears whose mail, or that of an update, is not getting out. */
export async function listHeldAlerts(database: Database) {
  const held: HeldAlert[] = [];
  for (const { id, title, updates } of (await createAlertStore(database).recent({})).items) {
    const mailings = await database<MailingRow>(MAILINGS).whereIn('recordId', [
      id,
      ...updates.map((update) => update.id),
    ]);
    const progress = await Promise.all(mailings.map((mailing) => progressOf(database, mailing)));
    const [worst] = progress
      .filter(({ trouble }) => trouble)
      .sort((a, b) => b.counts.waiting - a.counts.waiting);
    if (worst?.trouble) held.push({ id, title, waiting: worst.counts.waiting, reason: worst.trouble });
  }
  return held;
}
