import { z } from 'zod';
import { choice, defaulted, text } from '../base/fields';
import { channels, mailStates, senderFaults } from './mailings.terms';
import type { RouteList } from '../base/route';

export type MailingEvent =
  | 'emergency.mail'
  | 'emergency.push'
  | 'emergency.text'
  | 'emergency.call'
  | 'list.mail'
  | 'announcement.mail'
  | 'digest.mail'
  | 'mailing.stopped'
  | 'refusal.retracted';

/** Jobs that mail one recipient of a list. Limited by MAIL_RATE, and prioritized in this order. */
export const LIST_MAIL: MailingEvent[] = ['emergency.mail', 'list.mail'];

/** Jobs that reach one phone. Each type has a queue of its own. */
export const PHONE_JOBS: MailingEvent[] = ['emergency.push', 'emergency.text', 'emergency.call'];

const mailingProgress = z.object({
  id: z.string(),
  channel: choice('Channel', channels),
  createdAt: z.string(),
  counts: z.record(choice('State', mailStates), z.number()),
  /** Why some waiting mail has not been sent. */
  trouble: z.string().nullable(),
  /** The commonest reasons for a refusal. */
  refusals: z.array(z.object({ reason: z.string(), count: z.number() })),
  /** How many were refused for something other than a wrong address. */
  mayRetry: z.number(),
});
export type MailingProgress = z.output<typeof mailingProgress>;

/** Sending is paused during a sender fault. `urgent` is included in `waiting`. */
const mailPause = z.object({
  since: z.string(),
  fault: choice('Fault', senderFaults),
  reason: z.string(),
  waiting: z.int(),
  urgent: z.int(),
});
export type MailPause = z.output<typeof mailPause>;

const heldAlert = z.object({
  id: z.string(),
  title: z.string(),
  channel: choice('Channel', channels),
  waiting: z.int(),
  reason: z.string(),
});
export type HeldAlert = z.output<typeof heldAlert>;

/** `isDelivered` says whether a mail server is set. */
export const mailStatus = z.object({
  isDelivered: z.boolean(),
  pause: mailPause.nullable(),
  heldAlerts: z.array(heldAlert),
});

const service = 'content';
const access = 'residents';

export const mailingRoutes = {
  /** Mail comes first. Without the `residents` permission, only the counts: the mail server's own words may name someone. */
  'GET /api/admin/mailings': {
    service,
    access: 'alerts',
    query: z.object({ kind: text('kind', 100), recordId: text('recordId', 100) }),
    response: z.array(mailingProgress),
  },
  /** Repeats the refusals that might work or, with `state=unknown`, those that may have gone already. */
  'POST /api/admin/mailings/:id/retry': {
    service,
    access,
    query: z.object({ state: defaulted(z.enum(['refused', 'unknown'], 'state must be refused or unknown')) }),
    status: 202,
    keepsCache: true,
  },
} as const satisfies RouteList;
