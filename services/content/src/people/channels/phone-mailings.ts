import type { PhoneReach } from '@cairn/contracts';
import { countRows, type Database, type Query, type Runtime } from '@cairn/runtime';
import { getSettings } from '../../core';
import type { PhoneMessage } from '../mailings/channel';
import {
  listMailings,
  requeueDeliveries,
  resumeMailing,
  startMailing,
  widenMailing,
  type Reach,
} from '../mailings/mailings.store';
import { pushSubscriptionsIn } from '../push/push.store';
import { selectAgreedPhones } from '../texts/text-audience';
import { findTwilio } from '../texts/text-settings';
import { formatText, isCutInText } from '../texts/text-wording';

const RECIPIENTS = {
  // A phone that gets pushes has not signed in, so it gets only what visitors may see.
  push: (database: Database, { neighbourhoods, visibility }: Reach): Query =>
    pushSubscriptionsIn(database, neighbourhoods).whereRaw('?', [visibility === 'public']),
  text: (database: Database, reach: Reach): Query =>
    selectAgreedPhones(database, reach).where({ isLandline: false }),
  call: (database: Database, reach: Reach): Query =>
    selectAgreedPhones(database, reach).where({ isLandline: true }),
};
type PhoneChannelName = keyof typeof RECIPIENTS;
export const PHONE_CHANNELS = Object.keys(RECIPIENTS) as PhoneChannelName[];

/**
 * Starts, resumes or widens a record's mailing on each channel. One with no recipients is started too, so that a
 * later correction does not go to those who have signed up since. The caller has locked the record.
 */
export async function syncPhoneMailings(
  transaction: Database,
  kind: string,
  recordId: string,
  { neighbourhoods, visibility }: Reach,
  channels = PHONE_CHANNELS,
) {
  const details = { neighbourhoods, visibility };
  for (const channel of channels) {
    const recipients = RECIPIENTS[channel](transaction, details);
    const earlier = await listMailings(transaction, kind, recordId, channel).first();
    if (earlier) {
      await resumeMailing(transaction, earlier);
      // A correction may bring back those whom the last one left out. Each is checked again as it goes.
      await requeueDeliveries(transaction, earlier, { state: 'skipped' });
      await widenMailing(transaction, earlier, details, { atOnce: recipients });
    } else
      await startMailing(
        { transaction },
        { kind, recordId, channel, isEmergency: true, details, recipients },
      );
  }
}

export async function previewPhones(
  runtime: Runtime,
  reach: Reach,
  message: Pick<PhoneMessage, 'title' | 'text' | 'path'>,
): Promise<PhoneReach> {
  const { config, database } = runtime;
  const { SegmentedMessage } = await import('sms-segments-calculator');
  const count = (channel: PhoneChannelName) => countRows(RECIPIENTS[channel](database, reach));
  const words = formatText({ name: (await getSettings(database)).name, url: config.publicUrl }, message);
  return {
    push: await count('push'),
    text: await count('text'),
    call: await count('call'),
    isTextOn: Boolean(await findTwilio(runtime)),
    words,
    segments: new SegmentedMessage(words).segmentsCount,
    isCut: isCutInText(message.text),
  };
}
