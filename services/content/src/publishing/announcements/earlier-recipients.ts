import { channels, type ChannelName } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { addRecipients, listMailings, selectRecipientsOf, startMailing } from '../../people';

/** Whoever may have got the alert or any update, even a deleted one, on this channel. */
function selectAlerted(database: Database, id: string, channel: ChannelName) {
  const recordIds = database('content.alert_updates')
    .select('id')
    .where({ announcementId: id })
    .unionAll(database.raw('select ?::text', [id]));
  return selectRecipientsOf(database, recordIds, channel);
}

/** An all-clear also goes to those whom the alert has since ceased to include. */
export async function addAlerted(transaction: Database, id: string, allClearId: string) {
  for (const channel of Object.keys(channels) as ChannelName[]) {
    const mailing = await listMailings(transaction, 'alert-update', allClearId, channel).first();
    if (mailing) await addRecipients(transaction, mailing, selectAlerted(transaction, id, channel));
  }
}

/** A notification stays on the screen, so it is replaced when its alert is taken down, and again if that comes back. */
export async function replaceNotifications(transaction: Database, id: string) {
  const recipients = selectAlerted(transaction, id, 'push');
  if (!(await recipients.clone().first())) return;
  const kind = 'alert-withdrawal';
  await listMailings(transaction, kind, id, 'push').delete();
  await startMailing({ transaction }, { kind, recordId: id, channel: 'push', isEmergency: true, recipients });
}
