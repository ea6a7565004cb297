import { shorten, type AlertUpdate, type Announcement } from '@cairn/contracts';
import type { Database, StoredRow, Table, Writer } from '@cairn/runtime';
import {
  widenMailing,
  mailable,
  listMailings,
  startMailing,
  stopMailings,
  syncPhoneMailings,
} from '../../people';
import { addAlerted } from './earlier-recipients';

export interface AlertUpdateRow extends AlertUpdate, StoredRow {
  announcementId: string;
  notify: boolean;
}

type Alert = Pick<Announcement, 'id' | 'neighbourhoods' | 'visibility'>;

export const alertUpdates: Table<AlertUpdateRow> = {
  name: 'content.alert_updates',
  kind: 'alert-update',
  notFound: 'Update not found',
  isPublic: () => true,
};

/** Newest first. */
export const listUpdates = (database: Database, announcementIds: string[]) =>
  database<AlertUpdateRow>(alertUpdates.name)
    .whereNull('deletedAt')
    .whereIn('announcementId', announcementIds)
    .orderByRaw('"createdAt" desc, id');

/** The newest update or all-clear that was sent. */
export const selectLastSent = (database: Database, announcementId: string) =>
  listUpdates(database, [announcementId]).where({ notify: true }).limit(1);

/** All that is said to someone who got an alert that they may no longer see. */
export const PRIVATE_ALL_CLEAR = { title: 'All clear', text: 'The alert that you got earlier is over.' };

export const toAllClearTitle = (title: string) =>
  /^all[ -]clear\b/i.test(title) ? title : shorten(`All clear: ${title}`, 254);

const selectRecipients = (database: Database, { neighbourhoods, visibility }: Alert) =>
  mailable(database, { topic: 'emergencies', neighbourhoods, visibility });

export async function startUpdateMailing(writer: Writer, alert: Alert, { id, isAllClear }: AlertUpdateRow) {
  await startMailing(writer, {
    kind: 'alert-update',
    recordId: id,
    isEmergency: true,
    details: { neighbourhoods: alert.neighbourhoods, visibility: alert.visibility },
    recipients: selectRecipients(writer.transaction, alert),
  });
  await syncPhoneMailings(writer.transaction, 'alert-update', id, alert);
  if (isAllClear) await addAlerted(writer.transaction, alert.id, id);
}

/** For one that was posted without email. The caller has locked its alert. */
export async function mailUpdateOnce(writer: Writer, alert: Alert, update: AlertUpdateRow) {
  if (update.notify) return update;
  await startUpdateMailing(writer, alert, update);
  return writer.update(alertUpdates, { where: { id: update.id }, set: { notify: true } });
}

/** Mails the latest update to those whom the alert has come to include. */
export async function widenLatestUpdate(transaction: Database, alert: Alert) {
  const update = await selectLastSent(transaction, alert.id).first();
  const mailing = update && (await listMailings(transaction, 'alert-update', update.id).first());
  if (!mailing) return;
  await widenMailing(transaction, mailing, alert, { atOnce: selectRecipients(transaction, alert) });
  await syncPhoneMailings(transaction, 'alert-update', mailing.recordId, alert);
}

export async function stopUpdateMailings(transaction: Database, announcementId: string) {
  for (const { id } of await listUpdates(transaction, [announcementId]).where({ notify: true }))
    await stopMailings(transaction, 'alert-update', id);
}
