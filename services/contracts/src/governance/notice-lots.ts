import { z } from 'zod';
import { choice, defaulted, queryFlag } from '../base/fields';
import { mailStates } from '../people/mailings.terms';
import { noticeConsent, noticeWay } from '../people/notice-consents';
import { lotResults } from './meeting-notices.terms';

/** How a notice sets out to reach the lots. `email`, `paper`, `both` and `none` count lots, and add up to `total`. */
export const lotReach = z.object({
  total: z.number(),
  email: z.number(),
  paper: z.number(),
  /** One owner by email, and another by letter. */
  both: z.number(),
  none: z.number(),
  letters: z.number(),
  withoutZipCode: z.number(),
  /** Why paper. A lot with several owners may count under several. */
  reasons: z.array(z.object({ reason: z.string(), lots: z.number() })),
  /** The numbers of the lots where a letter is needed and there is no address. */
  unaddressed: z.array(z.string()),
});
export type LotReach = z.output<typeof lotReach>;

/** One owner of one lot, as the register had them when notice was given, or a lot that had no owner on record. */
export const noticeLot = z.object({
  id: z.string(),
  lotId: z.string(),
  lotNumber: z.string(),
  lotAddress: z.string().nullable(),
  ownerId: z.string().nullable(),
  name: z.string().nullable(),
  signer: z.string().nullable(),
  way: noticeWay.shape.way,
  reason: z.string(),
  consent: noticeConsent.pick({ givenOn: true, source: true }).nullable(),
  /** Where the mail went. If `way` is 'paper', it was only a copy. */
  email: z.string().nullable(),
  outcome: choice('State', mailStates).nullable(),
  outcomeAt: z.string().nullable(),
  refusal: z.string().nullable(),
  address: z.string().nullable(),
  /** The print run that holds their letter, from 1. */
  run: z.number().nullable(),
  /** The register did not have this owner then. A later print run added them. */
  isLate: z.boolean(),
  result: choice('Result', lotResults),
});
export type NoticeLot = z.output<typeof noticeLot>;

export const noticeLetters = z.object({
  /** How many letters the next print run would have. */
  due: z.number(),
  /** How many owners' mail has neither gone nor failed. */
  waiting: z.number(),
  unaddressed: lotReach.shape.unaddressed,
  /** While the meeting is to come, the numbers of the lots with an owner who is not on the record. */
  withNewOwners: z.array(z.string()),
  /** The meeting is no longer as the notice says. */
  isOutdated: z.boolean(),
});
export type NoticeLetters = z.output<typeof noticeLetters>;

export const printOptions = z.object({
  /** Unless it is false, a letter that ends on an odd page is followed by a blank one. */
  twoSided: defaulted(queryFlag('twoSided')),
});
