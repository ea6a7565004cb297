import { z } from 'zod';
import {
  changesTo,
  choice,
  defaulted,
  flag,
  idList,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import type { RouteList } from '../base/route';
import { listQuestions, requestPurposes } from './requests.terms';

export const MAX_QUESTIONS = 12;
export const MAX_QUESTION_LENGTH = 300;

const purpose = choice('Purpose', requestPurposes);

export const newRequestKind = z.object({
  name: text('Name', 100),
  description: optional(text('Description', 500)),
  /** One on each line. */
  questions: optional(
    text('Questions', 4000)
      .refine(
        (questions) => listQuestions({ questions }).length <= MAX_QUESTIONS,
        `There can be at most ${MAX_QUESTIONS} questions`,
      )
      .refine(
        (questions) => listQuestions({ questions }).every(({ length }) => length <= MAX_QUESTION_LENGTH),
        `A question can have at most ${MAX_QUESTION_LENGTH} characters`,
      ),
  ),
  /** Null sets no deadline. */
  days: optional(wholeNumber('Days allowed', 1, 365)),
  isBusinessDays: defaulted(flag('isBusinessDays')),
  purpose: defaulted(purpose),
  /** Whether residents can choose it. */
  isOffered: defaulted(flag('isOffered')),
  /** The account that each new request is given to. */
  assigneeId: optional(text('Handler', 100)),
  /** Further accounts with the access `requests` that may see this kind. */
  handlerIds: idList('handlerIds'),
});

const offeredKind = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  questions: z.string().nullable(),
  days: z.int().nullable(),
  isBusinessDays: z.boolean(),
  purpose,
  /** For a resale: whether there is a buyer's packet to download. */
  offersPacket: z.boolean(),
});
export type OfferedKind = z.output<typeof offeredKind>;

const requestKind = offeredKind.omit({ offersPacket: true }).extend({
  ...stored.shape,
  isOffered: z.boolean(),
  assigneeId: z.string().nullable(),
  handlerIds: z.array(z.string()),
});
export type RequestKind = z.output<typeof requestKind>;

/** An account that can be given requests. One that is not on the board sees only its own kinds. */
const requestHandler = z.object({ id: z.string(), name: z.string(), isBoard: z.boolean() });
export type RequestHandler = z.output<typeof requestHandler>;

const service = 'content';
const forHandlers = { service, access: 'requests' } as const;
const forBoard = { service, access: 'residents' } as const;

export const requestKindRoutes = {
  'GET /api/request-kinds': { service, access: 'public', query: paging, list: offeredKind },

  'GET /api/admin/request-kinds': { ...forHandlers, query: paging, list: requestKind },
  'GET /api/admin/request-handlers': { ...forHandlers, response: z.array(requestHandler) },
  'GET /api/admin/request-kinds/:id': { ...forBoard, response: requestKind },
  'POST /api/admin/request-kinds': { ...forBoard, body: newRequestKind, response: requestKind, status: 201 },
  'PUT /api/admin/request-kinds/:id': { ...forBoard, body: changesTo(newRequestKind), response: requestKind },
  'DELETE /api/admin/request-kinds/:id': forBoard,
} as const satisfies RouteList;
