import { z } from 'zod';
import {
  changesTo,
  choice,
  defaulted,
  email,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import type { RouteList } from '../base/route';
import { MAX_PARTY_SIZE, rsvpStates } from './rsvps.terms';

const partySize = wholeNumber('Party size', 1, MAX_PARTY_SIZE);
const party = z.object({
  /** One date. Each date of a series has its own list. */
  eventId: text('eventId', 255),
  name: text('Name', 255),
  partySize: defaulted(partySize),
});

const newRsvp = party.extend({
  email: email('Email', 'Valid email is required'),
  /** Honeypot: hidden from people, so only a bot fills it in. */
  website: optional(text('website')),
});

/** What the board enters for someone who phoned. */
export const addedRsvp = party.extend({
  email: optional(email('Email')),
  phone: optional(text('Phone', 50)),
});
export type AddedRsvp = z.output<typeof addedRsvp>;

export const rsvpChanges = changesTo(addedRsvp.pick({ name: true, partySize: true, phone: true }));
export type RsvpChanges = z.output<typeof rsvpChanges>;

const rsvp = stored.extend({
  eventId: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  partySize: z.number(),
  isByBoard: z.boolean(),
  /** Their mail server refused a mail, so they may not hear of a change. */
  isMailRefused: z.boolean(),
});
export type Rsvp = z.output<typeof rsvp>;

/** The only RSVP data that is public. `placesLeft` is null where there is no limit. */
const places = z.object({ state: choice('State', rsvpStates), placesLeft: z.number().nullable() });
export type Places = z.output<typeof places>;

/** The date that an RSVP is for, which may have been deleted since. */
const answeredDate = places.extend({
  id: z.string(),
  title: z.string(),
  eventDate: z.string(),
  endDate: z.string().nullable(),
  allDay: z.boolean(),
  location: z.string().nullable(),
});
export type AnsweredDate = z.output<typeof answeredDate>;

/** `coming` counts people, not RSVPs. */
const rsvpTally = answeredDate.extend({ rsvpCapacity: z.number().nullable(), coming: z.number() });
export type RsvpTally = z.output<typeof rsvpTally>;

const ownRsvp = z.object({ name: z.string(), partySize: z.number(), date: answeredDate });
export type OwnRsvp = z.output<typeof ownRsvp>;

const tallyFilter = paging.extend({
  when: defaulted(choice('when', { unfinished: 'Has not ended', past: 'Is over' })),
});
export type TallyFilter = z.output<typeof tallyFilter>;

const service = 'content';
const access = 'residents';
const link = z.object({ token: text('token', 255) });

export const rsvpRoutes = {
  'GET /api/events/:id/places': { service, access: 'public', response: places },
  /** The answer is the same whether or not that address was already on the list. */
  'POST /api/rsvps': {
    service,
    access: 'public',
    body: newRsvp,
    response: z.object({ eventId: z.string() }),
    status: 202,
    limit: { accepted: 30, minutes: 10, tooMany: 'Too many answers have come from your connection' },
  },
  /** A POST, so that no cache holds the token or the answer. */
  'POST /api/rsvps/check': { service, access: 'public', body: link, response: ownRsvp, keepsCache: true },
  'POST /api/rsvps/change': { service, access: 'public', body: link.extend({ partySize }) },
  'POST /api/rsvps/withdraw': { service, access: 'public', body: link },
  'GET /api/admin/rsvp-tallies': { service, access, query: tallyFilter, list: rsvpTally },
  'GET /api/admin/events/:id/rsvp-tally': { service, access, response: rsvpTally },
  'GET /api/admin/events/:id/rsvps': { service, access, query: paging, list: rsvp },
  'GET /api/admin/events/:id/rsvps/export': { service, access, stream: true },
  'POST /api/admin/rsvps': { service, access, body: addedRsvp, response: rsvp, status: 201 },
  'PUT /api/admin/rsvps/:id': { service, access, body: rsvpChanges, response: rsvp },
  'DELETE /api/admin/rsvps/:id': { service, access },
} as const satisfies RouteList;

export type RsvpEvent = 'rsvp-reminder.mail';
