import { z } from 'zod';
import { choice, defaulted, email, optional, paging, stored, queryFlag, text } from '../base/fields';
import { deliveryStates } from './messages.terms';
import type { RouteList } from '../base/route';

const TOO_SHORT = 'Message must be at least 10 characters';

const newMessage = z.object({
  senderName: text('Name', 255),
  senderEmail: email('Email', 'Valid email is required'),
  subject: text('Subject', 255),
  message: text('Message', 10_000, TOO_SHORT).refine((words) => [...words].length >= 10, TOO_SHORT),
  /** This alone chooses the recipient. Left out, the message is for the board as a whole. */
  memberId: optional(text('memberId', 255)),
  /** Honeypot: hidden from people, so only a bot fills it in. */
  website: optional(text('website')),
});
export type NewMessage = z.output<typeof newMessage>;

/** `memberName` is null when it goes to the board, as it does for a member who has no email. */
const receipt = z.object({ id: z.string(), memberName: z.string().nullable() });

export const delivery = z.object({
  delivery: choice('Delivery', deliveryStates),
  /** What the mail server said, or why it could not be reached. */
  deliveryProblem: z.string().nullable(),
  /** The address that took the mail, or refused it. */
  recipientEmail: z.string().nullable(),
});

/** What a resident wrote, and how its mail to the board went. */
const message = stored.extend({
  requestId: z.string(),
  senderName: z.string(),
  senderEmail: z.string(),
  subject: z.string(),
  message: z.string(),
  memberId: z.string().nullable(),
  memberName: z.string().nullable(),
  ...delivery.shape,
});
export type Message = z.output<typeof message>;

const messageFilter = paging.extend({ undelivered: defaulted(queryFlag('undelivered')) });
export type MessageFilter = z.output<typeof messageFilter>;

const service = 'content';
const access = 'residents';

export const messageRoutes = {
  'POST /api/contact-board-member': {
    service,
    access: 'public',
    body: newMessage,
    response: receipt,
    status: 201,
    limit: { accepted: 5, minutes: 10, tooMany: 'Too many messages have come from your connection' },
    keepsCache: true,
  },
  'GET /api/admin/messages': { service, access, query: messageFilter, list: message },
  'POST /api/admin/messages/:id/retry': {
    service,
    access: 'requests',
    response: message,
    status: 202,
    keepsCache: true,
  },
  /** A request's first message takes the request with it. */
  'DELETE /api/admin/messages/:id': { service, access },
} as const satisfies RouteList;

export type MessageEvent = 'message.retried';
