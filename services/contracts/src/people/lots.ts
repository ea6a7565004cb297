import { z } from 'zod';
import { calendarDate, changesTo, choice, defaulted, optional, paging, stored, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { parseWeight } from './lot-weights';
import { lotRoles } from './lots.terms';
import { contactDetails, emailAddress, subscriber } from './subscribers';

const role = choice('Role', lotRoles);

const BAD_WEIGHT = 'Voting weight must be a number or a fraction, such as 1, 0.5 or 1/3';
const weight = z.union([z.string(), z.number()], BAD_WEIGHT).transform((value, context) => {
  const exact = parseWeight(String(value));
  if (exact === undefined) context.addIssue(BAD_WEIGHT);
  return exact ?? z.NEVER;
});

export const lotFields = z.object({
  number: text('Lot number', 50).overwrite((number) => number.replace(/\s+/g, ' ')),
  parcel: optional(text('Parcel number', 50)),
  address: optional(text('Street address', 500)),
  neighbourhood: optional(text('Neighborhood', 100)),
  weight: defaulted(weight),
});

const signer = optional(text('Who signs', 255));

/** Someone on the residents' list, by `id`, or details to find them by. Whoever is not found is added. */
const person = contactDetails.pick({ name: true, address: true, phone: true }).extend({
  id: defaulted(text('id', 100)),
  email: optional(emailAddress),
  signer,
});
export type LotPersonInput = z.output<typeof person>;

const isNamed = ({ id, name }: LotPersonInput) => Boolean(id ?? name);
const UNNAMED = { path: ['name'], message: 'Name is required' };

export const namedPerson = person.refine(isNamed, UNNAMED);

/** A bare id stands for `{ id }`. */
const listOf = <Person extends z.ZodType<LotPersonInput>>(label: string, one: Person) =>
  z
    .array(
      z.preprocess(
        (given) => (typeof given === 'string' ? { id: given } : given),
        one.refine(isNamed, UNNAMED),
      ),
      `${label} must be a list`,
    )
    .max(60, `${label} can have at most 60 names`);

const tieFields = z.object({
  role: defaulted(role),
  signer,
  startsOn: optional(calendarDate('From')),
  endsOn: optional(calendarDate('Until')),
});
const newTie = person.extend(tieFields.shape);
export type NewTie = z.output<typeof newTie>;
export const namedTie = newTie.refine(isNamed, UNNAMED);
export const tieChanges = changesTo(tieFields);
export type TieChanges = z.output<typeof tieChanges>;

export const newLot = lotFields.extend({ people: defaulted(listOf('People', newTie)) });
export type NewLot = z.output<typeof newLot>;
export const lotChanges = changesTo(lotFields);
export type LotChanges = z.output<typeof lotChanges>;

const saleDate = z.object({ on: calendarDate('Date of sale') });
export const sale = saleDate.extend({
  owners: listOf('Owners', person).min(1, 'Name at least one new owner'),
});
export type Sale = z.output<typeof sale>;

const lotPerson = z.object({
  /** The resident's. Null for a past owner who has been deleted from the list. */
  id: z.string().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  /** Their mailing address. Without one, letters go to the lot. */
  address: z.string().nullable(),
  phone: z.string().nullable(),
  role,
  signer: z.string().nullable(),
  tieId: z.string(),
  startsOn: z.string().nullable(),
  /** The first day on which the tie no longer holds. */
  endsOn: z.string().nullable(),
  /** The tie's. */
  updatedAt: z.string(),
});
export type LotPerson = z.output<typeof lotPerson>;

const lot = stored.extend({
  number: z.string(),
  parcel: z.string().nullable(),
  address: z.string().nullable(),
  neighbourhood: z.string().nullable(),
  /** Exact, such as "1", "0.5" or "1/3". */
  weight: z.string(),
  /** In dollars and cents. A credit is negative. */
  balance: z.string().nullable(),
  balanceOn: z.string().nullable(),
  people: z.array(lotPerson),
});
export type Lot = z.output<typeof lot>;

/** `ties` has everyone past, present and to come, latest first. */
const lotDetails = lot.extend({
  ties: z.array(lotPerson),
  /** The balance may be the seller's, so the buyers are not shown it. */
  isBalanceHidden: z.boolean(),
});
export type LotDetails = z.output<typeof lotDetails>;

export const lotSelection = z.object({
  search: defaulted(text('Search', 200)),
  neighbourhood: defaulted(text('Neighborhood', 100)),
  /** The day whose people are listed. Today by default. */
  on: defaulted(calendarDate('on')),
});
const lotFilter = paging.extend(lotSelection.shape);
export type LotFilter = z.output<typeof lotFilter>;

const chosenLots = z.object({
  ids: z
    .array(text('ids', 100), 'ids must be a list of ids')
    .min(1, 'Choose at least one lot')
    .max(20_000, 'Choose at most 20,000 lots'),
});
export const bulkLotChanges = chosenLots.extend(lotFields.pick({ neighbourhood: true, weight: true }).shape);
export type BulkLotChanges = z.output<typeof bulkLotChanges>;
const changed = z.object({ changed: z.int() });

export const duplicateChoice = z.object({ duplicateId: text('duplicateId', 100, 'Choose the duplicate') });

const route = { service: 'content', access: 'residents' } as const;
const ofLot = { ...route, response: lotDetails } as const;
/** Visitors learn only whether there are any lots, which these cannot change. */
const ofPeople = { ...ofLot, keepsCache: true } as const;

export const lotRoutes = {
  'GET /api/admin/lots': { ...route, query: lotFilter, list: lot },
  'GET /api/admin/lots/:id': ofLot,
  'POST /api/admin/lots': { ...ofLot, body: newLot, status: 201 },
  'PUT /api/admin/lots/:id': { ...ofLot, body: lotChanges },
  'DELETE /api/admin/lots/:id': route,
  'POST /api/admin/lots/bulk-edit': { ...route, body: bulkLotChanges, response: changed },
  'POST /api/admin/lots/bulk-delete': { ...route, body: chosenLots, response: changed },
  /** Moves the duplicate's people to this lot, and the duplicate to the Trash. */
  'POST /api/admin/lots/:id/merge': { ...ofLot, body: duplicateChoice },

  'POST /api/admin/lots/:id/people': { ...ofPeople, body: namedTie, status: 201 },
  'PUT /api/admin/lots/:id/people/:tieId': { ...ofPeople, body: tieChanges },
  'DELETE /api/admin/lots/:id/people/:tieId': { ...route, keepsCache: true },

  /** Records a sale. `owners` are all who own the lot from that day, including any who stay. */
  'POST /api/admin/lots/:id/transfer': { ...ofPeople, body: sale },
  'POST /api/admin/lots/:id/transfer/undo': { ...ofPeople, body: saleDate },

  /** Moves all that is the duplicate's to this resident, and deletes the duplicate for good. */
  'POST /api/admin/subscribers/:id/merge': {
    ...route,
    keepsCache: true,
    body: duplicateChoice,
    response: subscriber,
  },
} as const satisfies RouteList;

export type LotEvent = 'lot.welcome';
