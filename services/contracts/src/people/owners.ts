import { z } from 'zod';
import { changesTo, choice, defaulted, flag, optional, paging, text } from '../base/fields';
import { phoneParts } from '../base/phones';
import type { RouteList } from '../base/route';
import { lotRoles } from './lots.terms';
import { noticeReasons } from './notice-consents.terms';
import { LINK_IF_OWNER } from './owners.terms';
import { contactDetails, emailAddress } from './subscribers';

/** The page of this site to open afterward. */
const next = optional(text('next', 2000));

const token = text('token', 255);
const linkUse = z.object({
  token,
  /** From the check of the link. The same attempt may be sent again, as a second press of the button does. */
  attempt: optional(text('attempt', 255)),
});
export type OwnerLinkUse = z.output<typeof linkUse>;

const codeUse = z.object({ code: text('Code', 50) });

const signedIn = z.object({ next: z.string().nullable() });
/** `id` names the link or code, which is checked again on each request. */
const signIn = signedIn.extend({ id: z.string() });

const way = choice('Notice', { email: 'By email', paper: 'On paper' });

const listing = z.object({ showsEmail: z.boolean(), showsPhone: z.boolean() });

const ownDetails = z.object({
  id: z.string(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  /** An address that waits to be confirmed. */
  newEmail: z.string().nullable(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  otherPhone: z.string().nullable(),
  /** How notice would reach them today, and why. */
  notice: z.object({ way, reason: choice('Reason', noticeReasons), consentedOn: z.string().nullable() }),
  /** Null unless they have asked to be in the directory. */
  listing: listing.nullable(),
  updatedAt: z.string(),
});
export type OwnDetails = z.output<typeof ownDetails>;

const ownChanges = changesTo(
  contactDetails.pick({ address: true, phone: true, otherPhone: true }).extend({
    /** Takes effect when the link that is mailed to it is used. */
    email: defaulted(emailAddress),
    notice: defaulted(way),
    listing: z
      .object(
        { showsEmail: flag('showsEmail'), showsPhone: flag('showsPhone') },
        'listing must be an object or null',
      )
      .nullable(),
  }),
);
export type OwnChanges = z.output<typeof ownChanges>;

const lotName = z.object({ number: z.string(), address: z.string().nullable() });

const ownLot = lotName.extend({
  id: z.string(),
  parcel: z.string().nullable(),
  neighbourhood: z.string().nullable(),
  weight: z.string(),
  /** In dollars. A credit is negative. */
  balance: z.object({ amount: z.string(), on: z.string() }).nullable(),
  people: z.array(z.object({ name: z.string(), role: choice('Role', lotRoles) })),
});
export type OwnLot = z.output<typeof ownLot>;

/** `people` are the owners at the email that signed in, or the one whose code it was. */
const myLot = z.object({
  lots: z.array(ownLot),
  people: z.array(ownDetails),
  paymentUrl: z.string().nullable(),
});
export type MyLot = z.output<typeof myLot>;

const directoryEntry = z.object({
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  phoneParts,
  lots: z.array(lotName),
});
export type DirectoryEntry = z.output<typeof directoryEntry>;

const read = { service: 'content' } as const;
const change = { ...read, keepsCache: true } as const;

export const ownerRoutes = {
  'POST /api/owner-links': {
    ...change,
    access: 'public',
    body: z.object({ email: emailAddress, next }),
    response: z.object({ message: z.string() }),
    status: 202,
    // Enough for a hall full of owners on one connection.
    limit: { accepted: 300, minutes: 60, answerAnyway: LINK_IF_OWNER },
  },
  'POST /api/owner-links/check': {
    ...change,
    access: 'public',
    body: z.object({ token }),
    response: z.object({ email: z.string(), isNewEmail: z.boolean(), attempt: z.string() }),
  },
  'POST /api/owner-links/use': { service: 'gateway', access: 'public', body: linkUse, response: signedIn },
  'POST /api/owner-codes/use': { service: 'gateway', access: 'public', body: codeUse },

  'GET /api/my-lot': { ...read, access: 'owner', response: myLot },
  'PUT /api/my-lot/people/:id': { ...change, access: 'owner', body: ownChanges, response: ownDetails },
  'GET /api/directory': { ...read, access: 'owner', query: paging, list: directoryEntry },

  /** Signs an owner out everywhere, and ends their links and codes. */
  'DELETE /api/admin/subscribers/:id/sign-ins': { ...change, access: 'residents' },

  'POST /internal/owner-links/use': { ...change, access: 'internal', body: linkUse, response: signIn },
  'POST /internal/owner-codes/use': { ...change, access: 'internal', body: codeUse, response: signIn },
  /** The ids of those whom a sign-in stands for. There are none once they own no lot. */
  'GET /internal/owner-sign-ins/:id': { ...read, access: 'internal', response: z.array(z.string()) },
} as const satisfies RouteList;

export type OwnerEvent = 'owner-link.mail' | 'owner.signed-out';
