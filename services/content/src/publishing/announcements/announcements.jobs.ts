import { write, type Jobs, type Runtime } from '@cairn/runtime';
import { addRecipients, DELIVERIES, mailingsOf, startMailing } from '../../people';
import { settleAnnouncement } from './announcements.store';

export function announcementJobs({ database }: Runtime): Jobs {
  return {
    // Its time has come. If the database's clock is ahead of ours, this sets the timer again.
    'announcement.mail': async ({ recordId }, caller) =>
      void (await settleAnnouncement(database, caller, recordId ?? '')),

    // Each person's digest holds what was set aside for them, so nothing comes twice or falls between weeks.
    'digest.mail': ({ id }, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        const setAside = () => transaction(DELIVERIES).where({ state: 'for-digest' });
        if (!(await setAside().first()) || (await mailingsOf(transaction, 'digest', id).first())) return;
        const digest = await startMailing(writer, { kind: 'digest', recordId: id, recipients: [] });
        for (const mailingId of await setAside().distinct().pluck<string[]>('mailingId')) {
          const taken = await setAside()
            .where({ mailingId })
            .update({ state: 'in-digest', digestId: digest.id, endedAt: transaction.fn.now() })
            .returning<{ recipientId: string }[]>('recipientId');
          await addRecipients(
            transaction,
            digest,
            taken.map(({ recipientId }) => recipientId),
          );
        }
      }),
  };
}
