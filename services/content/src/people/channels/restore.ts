import { PHONE_JOBS } from '@cairn/contracts';
import { releaseDueTimers, type CarryOver, type Database } from '@cairn/runtime';
import { BATCHES } from '../mailings/batches';
import { DELIVERIES, MAILINGS } from '../mailings/mailings.store';
import { PHONES, savePhone, type PhoneRow } from '../phones/phones.table';
import { endConsent } from '../subscribers/text-consent';
import { findTextSettings, textSettings } from '../texts/text-settings';
import { PHONE_CHANNELS } from './phone-mailings';

/** Whatever had not gone when the backup was made may have gone since, so nothing can send it now. */
export async function dropPhoneMessages(transaction: Database) {
  const now = transaction.fn.now();
  const mailingIds = transaction(MAILINGS).whereNot({ channel: 'mail' }).select('id');
  await transaction(BATCHES).whereIn('mailingId', mailingIds).delete();
  await transaction(DELIVERIES)
    .whereIn('mailingId', mailingIds)
    .whereIn('state', ['waiting', 'sending', 'stopped'])
    .update({ state: 'unknown', endedAt: now });
  await transaction('runtime.outbox')
    .whereIn('type', PHONE_JOBS)
    .whereNull('finishedAt')
    .update({ finishedAt: now });

  // A scheduled alert whose time has come since gets empty mailings, in place of those that it has had.
  await releaseDueTimers(transaction);
  await transaction.raw(
    `insert into ${MAILINGS} (kind, "recordId", channel, "isEmergency")
     select 'announcement', "recordId", unnest(?::text[]), true from runtime.outbox
     where type = 'announcement.mail' and "finishedAt" is null on conflict do nothing`,
    [PHONE_CHANNELS],
  );
}

/** The restored site may be a copy, which must not text residents until someone there enters the details. */
export const turnTextsOff = (transaction: Database) => transaction(textSettings.name).update({ isOn: false });

/** A site that is restored over itself goes on texting as it did. Its own creation time shows that it is. */
export const carryOverTextSettings: CarryOver = async (replaced) => {
  const current = await findTextSettings(replaced);
  const site = await replaced('content.settings').first<{ createdAt: string }>('createdAt');

  return async ({ transaction }) => {
    if (current && (await transaction('content.settings').where(site).first()))
      await transaction(textSettings.name).insert(current).onConflict('id').merge();
    const isOff = (await findTextSettings(transaction))?.isOn === false;
    return isOff ? ['Text messages are off until their details are entered again, under Settings.'] : [];
  };
};

export const carryOverPhoneLeavers: CarryOver = async (replaced) => {
  const leavers = await replaced<PhoneRow>(PHONES).whereNotNull('leftAt');

  return async (writer) => {
    for (const { number, isBlocked, stoppedConsent } of leavers) {
      await endConsent(writer, number, { isStop: isBlocked });
      await savePhone(writer.transaction, number, { stoppedConsent });
    }
    return leavers.length > 0 ? ['Numbers that stopped their alerts stay stopped.'] : [];
  };
};
