import { z } from 'zod';
import { choice, defaulted, email, optional, paging, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { attachment, attachmentKeys, tokenQuery } from './attachments';
import { MAX_QUESTION_LENGTH, MAX_QUESTIONS } from './request-kinds';
import { decisionOutcomes, requestStatuses } from './requests.terms';

export const requestStatus = choice('Status', requestStatuses);

const answer = z.object(
  { question: text('Question', MAX_QUESTION_LENGTH), answer: optional(text('Answer', 2000)) },
  'Each answer must have a question and an answer',
);

export const requestFields = z.object({
  kind: text('Kind', 100, 'Choose a kind of request'),
  name: text('Name', 255),
  email: email('Email', 'Valid email is required'),
  phone: optional(text('Phone', 50)),
  text: text('Description', 10_000),
  location: optional(text('Location', 255)),
  /** They are added to the text, each under its question. */
  answers: defaulted(z.array(answer, 'answers must be a list').max(MAX_QUESTIONS, 'Too many answers')),
  files: attachmentKeys,
});

/** Hidden from people, so only a bot fills it in. */
const website = optional(text('website'));

const newRequest = requestFields.extend({
  /** One of a signed-in owner's lots. An owner of a single lot need not give it. */
  lotId: optional(text('Lot', 100)),
  website,
});
export type NewRequest = z.output<typeof newRequest>;

const newFollower = requestFields.pick({ name: true, email: true }).extend({ website });
export type NewFollower = z.output<typeof newFollower>;

export const decision = z.object({
  outcome: choice('Outcome', decisionOutcomes),
  /** What was decided on, in the board's words. */
  title: z.string(),
  /** The conditions or the reasons. */
  text: z.string().nullable(),
  decidedOn: z.string(),
  decidedBy: z.string(),
});
export type Decision = z.output<typeof decision>;

export const threadMessage = z.object({
  id: z.string(),
  senderName: z.string(),
  /** Empty when only the status changed. */
  text: z.string(),
  /** What it changed the status to. */
  status: requestStatus.nullable(),
  files: z.array(attachment),
  createdAt: z.string(),
});

export type ThreadEntry = z.output<typeof threadMessage>;

/** All that the private link shows. */
const ownRequest = z.object({
  id: z.string(),
  number: z.int(),
  kindName: z.string(),
  subject: z.string().nullable(),
  location: z.string().nullable(),
  status: requestStatus,
  dueOn: z.string().nullable(),
  /** It is being handled as one with other people's. */
  isMerged: z.boolean(),
  offersPacket: z.boolean(),
  decision: decision.nullable(),
  messages: z.array(threadMessage.extend({ isOwn: z.boolean() })),
});
export type OwnRequest = z.output<typeof ownRequest>;

const token = text('token', 255);
const ownReply = z.object({ token, text: optional(text('Message', 10_000)), files: attachmentKeys });
export type OwnReply = z.output<typeof ownReply>;

export const knownProblemFields = z.object({
  title: text('Title', 150),
  description: optional(text('Description', 2000)),
});
export const knownProblem = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  updatedAt: z.string(),
});
export type KnownProblem = z.output<typeof knownProblem>;

const lotDecision = decision.extend({ id: z.string(), number: z.int(), lotId: z.string() });
export type LotDecision = z.output<typeof lotDecision>;

const service = 'content';
const change = { service, access: 'public', keepsCache: true } as const;
const perDay = (accepted: number, what: string) => ({
  accepted,
  minutes: 24 * 60,
  tooMany: `Too many ${what} have come from your connection today`,
});

export const requestRoutes = {
  'POST /api/requests': {
    ...change,
    body: newRequest,
    response: z.object({ number: z.int() }),
    status: 201,
    limit: perDay(30, 'requests'),
  },
  'POST /api/requests/check': { ...change, body: z.object({ token }), response: ownRequest },
  'POST /api/requests/replies': { ...change, body: ownReply, limit: perDay(60, 'messages') },
  /** For the asker, a handler, or whoever owns the lot now. */
  'GET /api/requests/:id/letter': {
    service,
    access: 'public',
    query: tokenQuery,
    stream: true,
    openPerAddress: 6,
    deadlineMs: 60_000,
  },
  'GET /api/my-lot/decisions': { service, access: 'owner', response: z.array(lotDecision) },

  'GET /api/known-problems': {
    service,
    access: 'public',
    query: paging,
    list: knownProblem.extend({ kind: z.string() }),
  },
  /** "Me too". It answers no number, which would tell whether that address had already reported it. */
  'POST /api/known-problems/:id/followers': { ...change, body: newFollower, limit: perDay(60, 'reports') },
} as const satisfies RouteList;
