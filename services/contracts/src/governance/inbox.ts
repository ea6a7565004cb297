import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  email,
  flag,
  instant,
  optional,
  paging,
  stored,
  text,
} from '../base/fields';
import type { RouteList } from '../base/route';
import { duplicateChoice } from '../people';
import { attachmentKeys } from './attachments';
import { delivery } from './messages';
import { messageTypes } from './messages.terms';
import {
  decision,
  knownProblem,
  knownProblemFields,
  requestFields,
  requestStatus,
  threadMessage,
} from './requests';
import { isDecision, decisionTextLabels } from './requests.terms';

const lotNumber = optional(text('Lot number', 50));

/** Someone who phones may have no email. */
export const enteredRequest = requestFields.extend({
  email: optional(email('Email')),
  lotNumber,
  /** The deadline counts from it. Today, when left out. */
  receivedOn: defaulted(calendarDate('Date received')),
});
export type EnteredRequest = z.output<typeof enteredRequest>;

export const requestChanges = changesTo(
  enteredRequest
    .pick({ kind: true, name: true, email: true, phone: true, location: true, lotNumber: true })
    .extend({ assigneeId: optional(text('Handler', 100)), dueOn: optional(calendarDate('Deadline')) }),
);
export type RequestChanges = z.output<typeof requestChanges>;

export const newReply = z
  .object({
    text: optional(text('Message', 10_000)),
    /** A note, which no resident sees. */
    internal: defaulted(flag('internal')),
    /** Shows the board's note to the kind's other handlers too. */
    forHandlers: defaulted(flag('forHandlers')),
    /** Of merged requests, the id of the only one to answer. */
    onlyTo: optional(text('onlyTo', 100)),
    status: defaulted(requestStatus),
    /** Nothing more is owed to those who wrote last, as after a phone call or a thank-you. */
    isAnswered: defaulted(flag('isAnswered')),
    /** For a decision: what was decided on, when, and the lot that it stays with. */
    title: optional(text('Title', 150)),
    decidedOn: defaulted(calendarDate('Date of the decision')),
    lotNumber,
    /** Takes the decision off the request and its lot, and opens the request again. */
    withdrawsDecision: defaulted(flag('withdrawsDecision')),
    files: attachmentKeys,
    /** Refuses the reply if the request has changed since. */
    updatedAt: defaulted(instant('updatedAt')),
  })
  .superRefine(({ text, status, files = [], internal, isAnswered, withdrawsDecision }, context) => {
    const refuse = (path: string, message: string) =>
      context.addIssue({ code: 'custom', path: [path], message });
    if (withdrawsDecision && !text) refuse('text', 'Give the reasons');
    else if (!text && !status && !isAnswered && files.length === 0)
      refuse('text', 'Write a message, or change the status');
    const outcome = status && isDecision(status) && status;
    if (internal && (outcome || withdrawsDecision))
      refuse('internal', 'A decision goes to the resident, so it cannot be a note');
    if (outcome && withdrawsDecision)
      refuse('status', 'A new decision replaces the old one, which need not be withdrawn');
    else if (outcome && outcome !== 'approved' && !text)
      refuse('text', `Give the ${decisionTextLabels[outcome].toLowerCase()}`);
  });
export type NewReply = z.output<typeof newReply>;

const listedRequest = stored.extend({
  number: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  location: z.string().nullable(),
  lot: z.object({ id: z.string(), number: z.string(), address: z.string().nullable() }).nullable(),
  /** It began as a "Me too". */
  hasJoined: z.boolean(),
  kind: z.string(),
  kindName: z.string(),
  /** From the contact form, or the known problem that was joined. */
  subject: z.string().nullable(),
  text: z.string(),
  status: requestStatus,
  dueOn: z.string().nullable(),
  isLate: z.boolean(),
  /** A resident had the last word. */
  needsAnswer: z.boolean(),
  assigneeId: z.string().nullable(),
  decision: decision.nullable(),
  problem: knownProblem.nullable(),
  mergedIntoId: z.string().nullable(),
  /** How many were merged into it. */
  mergedCount: z.int(),
  closedAt: z.string().nullable(),
});
export type ListedRequest = z.output<typeof listedRequest>;

const inboxMessage = threadMessage.extend({
  type: choice('Type', messageTypes),
  /** The member whom the contact form named. */
  memberName: z.string().nullable(),
  /** A reply to merged requests has a copy for each. A copy with no `delivery` is not mailed. */
  copies: z.array(
    delivery.extend({ id: z.string(), requestId: z.string(), delivery: delivery.shape.delivery.nullable() }),
  ),
});
export type InboxMessage = z.output<typeof inboxMessage>;

const requestDetails = listedRequest.extend({
  merged: z.array(listedRequest),
  messages: z.array(inboxMessage),
  offersPacket: z.boolean(),
  /** For the board: the numbers of the lots whose owner has this email. */
  ownedLots: z.array(z.string()),
  /** The decisions on the same lot's other requests. */
  lotDecisions: z.array(decision.extend({ id: z.string() })),
});
export type RequestDetails = z.output<typeof requestDetails>;

const states = ['open', 'unanswered', 'late', 'undelivered', 'closed'] as const;

const requestFilter = paging.extend({
  state: defaulted(z.enum(states, `state must be one of: ${states.join(', ')}`)),
  kind: defaulted(text('kind', 100)),
  assigneeId: defaulted(text('assigneeId', 100)),
  lotId: defaulted(text('lotId', 100)),
  /** A number, or words. A search also finds requests that were merged into others. */
  search: defaulted(text('search', 200)),
});
export type RequestFilter = z.output<typeof requestFilter>;

const read = { service: 'content', access: 'requests' } as const;
const change = { ...read, response: requestDetails } as const;
const forBoard = { access: 'residents' } as const;

export const inboxRoutes = {
  /** Open requests by deadline, then closed ones, latest first. With no `limit`, the first 200. */
  'GET /api/admin/requests': { ...read, query: requestFilter, list: listedRequest },
  /** Given a merged request, this and the writes below act on the one that it was merged into. */
  'GET /api/admin/requests/:id': { ...read, response: requestDetails },
  'POST /api/admin/requests': { ...change, body: enteredRequest, status: 201 },
  'POST /api/admin/requests/:id/replies': { ...change, body: newReply, status: 201 },
  'POST /api/admin/requests/:id/merge': { ...change, body: duplicateChoice },
  'PUT /api/admin/requests/:id/problem': { ...change, ...forBoard, body: knownProblemFields },
  'DELETE /api/admin/requests/:id/problem': { ...read, ...forBoard },

  'PUT /api/admin/requests/:id': { ...change, body: requestChanges },
  /** Takes a merged request back out, and answers the one that it left. */
  'POST /api/admin/requests/:id/separate': change,
  /** Erases one request for good. Those that were merged into it stay. */
  'DELETE /api/admin/requests/:id': { ...read, ...forBoard },
} as const satisfies RouteList;
