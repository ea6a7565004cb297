import { z } from 'zod';
import { defaulted, flag, instant, paging, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { turnout } from './vote-results';
import { proxy } from './vote-tellers';
import { voteOutline } from './votes';

const attendee = z.object({
  /** An owner's id, `holder:` and a digest of a name, or `lot:` and the id of a lot with no owner on record. */
  key: z.string(),
  name: z.string(),
  lots: z.array(
    z.object({
      lotId: z.string(),
      number: z.string(),
      address: z.string().nullable(),
      weight: z.string(),
      hasVoted: z.boolean(),
      isExcluded: z.boolean(),
    }),
  ),
  proxies: z.array(proxy.pick({ lotId: true, lotNumber: true, kind: true })),
  isPresent: z.boolean(),
});
export type Attendee = z.output<typeof attendee>;

/** Of two changes for one person, the later `at` holds, in whatever order and however often they arrive. */
const checkIns = z.object({
  /** From the door's answer. With it, changes that arrive after an adjournment are refused. */
  meetingId: defaulted(text('meetingId', 100)),
  changes: z
    .array(
      z.object({ key: text('key', 300), isPresent: flag('isPresent'), at: defaulted(instant('at')) }),
      'changes must be a list',
    )
    .max(2000, 'Send at most 2,000 changes at a time'),
});
export type CheckIns = z.output<typeof checkIns>;

const doorVote = voteOutline.pick({ id: true, title: true, meeting: true, state: true });
/** `now` is the server's clock, for phones whose own is wrong. */
const door = z.object({
  vote: doorVote,
  meetingId: z.string(),
  turnout,
  attendees: z.array(attendee),
  now: z.string(),
});
export type Door = z.output<typeof door>;

const atDoor = { service: 'content', access: 'door', keepsCache: true } as const;

export const doorRoutes = {
  /** The open votes that belong to a meeting. */
  'GET /api/admin/doors': { ...atDoor, query: paging, list: doorVote },
  'GET /api/admin/votes/:id/door': { ...atDoor, response: door },
  'GET /api/admin/votes/:id/turnout': { ...atDoor, response: turnout },
  'POST /api/admin/votes/:id/check-ins': { ...atDoor, body: checkIns, response: turnout },
} as const satisfies RouteList;
