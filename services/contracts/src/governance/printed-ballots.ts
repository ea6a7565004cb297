import { z } from 'zod';
import { choice, defaulted, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';
import { printOptions } from './notice-lots';

const waitingLot = z.object({
  lotId: z.string(),
  number: z.string(),
  owners: z.array(z.string()),
  /** At least one of its owners gets notice by email. */
  getsEmail: z.boolean(),
  hasAddress: z.boolean(),
});
export type WaitingLot = z.output<typeof waitingLot>;

const ballotRun = printOptions
  .extend({
    /** `rest`, the default, leaves out the lots that get notice by email. */
    lots: defaulted(choice('lots', { rest: 'The rest', all: 'All that have not voted' })),
    lotId: defaulted(text('lotId', 100)),
    /** This many ballots for the room, with no lot, letter or code. */
    blank: defaulted(wholeNumber('Blank ballots', 1, 2000)),
  })
  .refine(({ lots, lotId, blank }) => [lots, lotId, blank].filter(Boolean).length <= 1, {
    path: ['lots'],
    message: 'Give only one of lots, lotId and blank',
  });
export type BallotRun = z.output<typeof ballotRun>;

const shared = { service: 'content', access: 'records' } as const;

export const printedBallotRoutes = {
  /** The lots of an open vote that can vote and have not. */
  'GET /api/admin/votes/:id/printed-ballots': { ...shared, response: z.array(waitingLot) },
  /** A PDF with each household's letter, ballots and proxy form. Its codes are new, and earlier ones keep working. */
  'POST /api/admin/votes/:id/printed-ballots': {
    ...shared,
    keepsCache: true,
    query: ballotRun,
    stream: true,
  },
} as const satisfies RouteList;
