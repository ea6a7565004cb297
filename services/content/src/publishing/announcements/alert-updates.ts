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

export const toAllClearTitle = (title: string) =>
  /^all[ -]clear\b/i.test(title) ? title : shorten(`All clear: ${title}`, 254);

const selectRecipients = (database: Database, { neighbourhoods, visibility }: Alert) =>
  mailable(database, { topic: 'emergencies', neighbourhoods, visibility });

export async function startUpdateMailing(writer: Writer, alert: Alert, { id }: AlertUpdateRow) {
  await startMailing(writer, {
    kind: 'alert-update',
    recordId: id,
    isEmergency: true,
    details: { neighbourhoods: alert.neighbourhoods, visibility: alert.visibility },
    recipients: selectRecipients(writer.transaction, alert),
  });
  await syncPhoneMailings(writer.transaction, 'alert-update', id, alert);
}

/** For one that was posted without email. The caller has locked its alert. */
export async function mailUpdateOnce(writer: Writer, alert: Alert, update: AlertUpdateRow) {
  if (update.notify) return update;
  await startUpdateMailing(writer, alert, update);
  return writer.update(alertUpdates, { where: { id: update.id }, set: { notify: true } });
}

/** Mails the latest update to those whom the alert has come to include. */
export async function widenLatestUpdate(transaction: Database, alert: Alert) {
  const update = await listUpdates(transaction, [alert.id]).where({ notify: true }).first();
  const mailing = update && (await listMailings(transaction, 'alert-update', update.id).first());
  if (!mailing) return;
  await widenMailing(transaction, mailing, alert, { atOnce: selectRecipients(transaction, alert) });
  await syncPhoneMailings(transaction, 'alert-update', mailing.recordId, alert);
}

export async function stopUpdateMailings(transaction: Database, announcementId: string) {
  for (const { id } of await listUpdates(transaction, [announcementId]).where({ notify: true }))
    await stopMailings(transaction, 'alert-update', id);
}
