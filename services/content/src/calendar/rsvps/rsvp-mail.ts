import { ApiError } from '@cairn/contracts';
import type { Database, Writer } from '@cairn/runtime';
import { countRecentMailings, startMailing } from '../../people';
import { allRsvps, type RsvpRow } from './rsvps.store';

export const RSVP_MAIL_KINDS = ['rsvp-taken', 'rsvp-repeated', 'rsvp-changed', 'rsvp-reminder'] as const;
export type RsvpMailKind = (typeof RSVP_MAIL_KINDS)[number];

const MOST_A_DAY = 10;
/** "ann+1@" and "ann+2@" are one mailbox. */
const TAG = /\+[^@]*@/;

/** The sequence tells a mail that is still waiting whether later news has overtaken it. */
export async function mailTo(writer: Writer, kind: RsvpMailKind, { id, email, sequence }: RsvpRow) {
  // Someone who has just answered is waiting for it.
  const isEmergency = kind === 'rsvp-taken' || kind === 'rsvp-repeated';
  if (email)
    await startMailing(writer, { kind, isEmergency, recordId: id, recipients: [id], details: { sequence } });
}

export async function setReminder({ emit }: Writer, { id, email, remindAt }: RsvpRow) {
  if (email && remindAt) await emit('rsvp-reminder.mail', id, remindAt);
}

export async function wasRepeatedToday(database: Database, { id }: RsvpRow) {
  return (await countRecentMailings(database, ['rsvp-repeated'], [id])) > 0;
}

/** Anyone can type anyone's address, so one mailbox gets only so much from the form, over all events. */
export async function refuseFlood(transaction: Database, email: string) {
  const mailbox = email.replace(TAG, '@');
  await transaction.raw('select pg_advisory_xact_lock(hashtext(?))', [`rsvp:${mailbox}`]);
  const theirs = allRsvps(transaction)
    .select('id')
    .whereRaw(`regexp_replace(email, ?, '@') = ?`, [TAG.source, mailbox]);
  if ((await countRecentMailings(transaction, ['rsvp-taken', 'rsvp-repeated'], theirs)) >= MOST_A_DAY) {
    throw new ApiError(
      429,
      'This email has been used for many answers today. Try again tomorrow, or tell the board.',
    );
  }
}
