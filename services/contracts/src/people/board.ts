import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  email,
  flag,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import { picturePath } from '../core/pictures';
import type { RouteList } from '../base/route';

export const LAST_DISPLAY_ORDER = 1_000_000;

export const newBoardMember = z.object({
  name: text('Name', 255),
  position: text('Position', 100),
  email: optional(email('Email')),
  phone: optional(text('Phone', 50)),
  bio: optional(text('Bio')),
  profileImageUrl: picturePath('Profile image'),
  termStart: optional(calendarDate('Term start')),
  termEnd: optional(calendarDate('Term end')),
  isActive: defaulted(flag('isActive')),
  displayOrder: optional(wholeNumber('Display order', 0, LAST_DISPLAY_ORDER))
    .transform((order) => (order === null ? 0 : order))
    .optional(),
});
export type NewBoardMember = z.output<typeof newBoardMember>;

const boardMemberChanges = changesTo(newBoardMember);

const move = z.object({ direction: choice('Direction', { up: 'Up', down: 'Down' }) });
export type Direction = z.output<typeof move>['direction'];

const boardMember = stored.extend({
  name: z.string(),
  position: z.string(),
  /** Visitors get neither this nor the phone. */
  email: z.string().nullable().optional(),
  phone: z.string().nullable().optional(),
  canContact: z.boolean(),
  bio: z.string().nullable(),
  profileImageUrl: z.string().nullable(),
  termStart: z.string().nullable(),
  termEnd: z.string().nullable(),
  isActive: z.boolean(),
  displayOrder: z.int(),
});
export type BoardMember = z.output<typeof boardMember>;

const service = 'content';
// Members' email addresses and phone numbers are private.
const access = 'records';

export const boardRoutes = {
  'GET /api/board-members': { service, access: 'public', query: paging, list: boardMember },
  'GET /api/admin/board-members/:id': { service, access, response: boardMember },
  'POST /api/admin/board-members': {
    service,
    access,
    body: newBoardMember,
    response: boardMember,
    status: 201,
  },
  'PUT /api/admin/board-members/:id': { service, access, body: boardMemberChanges, response: boardMember },
  'POST /api/admin/board-members/:id/move': { service, access, body: move },
  'DELETE /api/admin/board-members/:id': { service, access },
} as const satisfies RouteList;
