import type { Writer } from '@cairn/runtime';
import type { Outcome } from '../mailings/channel';
import { addRecipients, listMailings, startMailing, type MailingRow } from '../mailings/mailings.store';
import type { PhoneRow } from '../phones/phones.table';
import { endConsent, markLandline } from '../subscribers/text-consent';

// Twilio's error codes. Its own messages quote the number, so they are never kept.
const STOPPED = 21610;
const EXPIRED = 30036;
const LANDLINE = [21614, 21635, 30006];
const NO_SUCH_NUMBER = [21211, 21217];
const REASONS: Record<number, string> = {
  21212: 'Twilio does not accept the number that the site sends from',
  21216: 'Twilio does not let this account call that number',
  21606: 'Twilio does not accept the number that the site sends from',
  21608: 'A trial account at Twilio texts only the numbers that it has verified',
  30003: 'The phone is off or has no signal',
  30005: 'The carrier could not find the phone, which may be off or out of service',
  30007: 'The carrier took it for spam',
  30032: 'The site’s toll-free number is not verified with Twilio yet',
  30034: 'The site’s number is not registered with Twilio for texting yet',
};

async function callInstead(writer: Writer, { kind, recordId, details }: MailingRow, phoneId: string) {
  const calls = await listMailings(writer.transaction, kind, recordId, 'call').first();
  if (calls) return addRecipients(writer.transaction, calls, [phoneId]);
  await startMailing(writer, {
    kind,
    recordId,
    channel: 'call',
    isEmergency: true,
    details,
    recipients: [phoneId],
  });
}

/** Acts on an error, whether it came as the answer or in a receipt. It is safe to repeat. */
export async function handleRefusal(
  writer: Writer,
  mailing: MailingRow,
  { id, number }: PhoneRow,
  code: number,
): Promise<Outcome> {
  const final = (reason: string) => ({ state: 'refused', reason, isAddressWrong: true }) as const;
  if (code === EXPIRED) return { state: 'expired' };
  if (NO_SUCH_NUMBER.includes(code)) return final('The number is not in service');
  if (code === STOPPED) {
    await endConsent(writer, number, { isStop: true });
    return final('They replied STOP');
  }
  if (LANDLINE.includes(code) && mailing.channel === 'text') {
    await markLandline(writer, number);
    await callInstead(writer, mailing, id);
    return final('It is a landline, so it was called instead');
  }
  const reason = `${REASONS[code] ?? 'Twilio could not deliver it'} (error ${code})`;
  return { state: 'refused', reason, isAddressWrong: false };
}
