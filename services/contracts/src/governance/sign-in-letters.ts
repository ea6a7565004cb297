import { z } from 'zod';
import { defaulted, queryFlag, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { printOptions } from './notice-lots';

const signInAddressee = z.object({
  id: z.string(),
  name: z.string().nullable(),
  /** Where their letter would go. */
  address: z.string().nullable(),
  /** Such as "Lots 4 and 12". */
  lots: z.string(),
  hasWorkingEmail: z.boolean(),
  /** When their latest code was made. */
  printedAt: z.string().nullable(),
});
export type SignInAddressee = z.output<typeof signInAddressee>;

const service = 'content';
const access = 'residents';

export const signInLetterRoutes = {
  /** Today's owners. */
  'GET /api/admin/sign-in-letters': { service, access, response: z.array(signInAddressee) },
  /**
   * A PDF with a new code for each owner who has an address and no working email, or for `ownerId`. `onlyNew` leaves
   * out those who have had a letter. Earlier codes keep working.
   */
  'POST /api/admin/sign-in-letters': {
    service,
    access,
    query: printOptions.extend({
      ownerId: defaulted(text('ownerId', 100)),
      onlyNew: defaulted(queryFlag('onlyNew')),
    }),
    stream: true,
  },
} as const satisfies RouteList;
