import { ApiError } from '@cairn/contracts';
import type { Database, Writer } from '@cairn/runtime';
import { countRecentMailings, startMailing } from '../../people';
import { allRsvps, type RsvpRow } from './rsvps.store';

export const RSVP_MAIL_KINDS = ['rsvp-taken', 'rsvp-repeated', 'rsvp-changed', 'rsvp-reminder'] as const;
export type RsvpMailKind = (typeof RSVP_MAIL_KINDS)[number];

const MAX_MAILS_PER_DAY = 10;
/** "ann+1@" and "ann+2@" are one mailbox. */
const PLUS_TAG = /\+[^@]*@/;

/** Stores the sequence, so that a queued mail is skipped if a later change supersedes it. */
export async function mailTo(writer: Writer, kind: RsvpMailKind, { id, email, sequence }: RsvpRow) {
  // Confirmations get priority, because the guest is waiting for them.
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

/** Limits mail per mailbox across all events, since anyone can type any address. */
export async function enforceMailLimit(transaction: Database, email: string) {
  const mailbox = email.replace(PLUS_TAG, '@');
  await transaction.raw('select pg_advisory_xact_lock(hashtext(?))', [`rsvp:${mailbox}`]);
  const theirs = allRsvps(transaction)
    .select('id')
    .whereRaw(`regexp_replace(email, ?, '@') = ?`, [PLUS_TAG.source, mailbox]);
  if (
    (await countRecentMailings(transaction, ['rsvp-taken', 'rsvp-repeated'], theirs)) >= MAX_MAILS_PER_DAY
  ) {
    throw new ApiError(
      429,
      'This email has been used for many answers today. Try again tomorrow, or tell the board.',
    );
  }
}
