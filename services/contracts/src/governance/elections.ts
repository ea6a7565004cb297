import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  email,
  instant,
  optional,
  paging,
  stored,
  text,
} from '../base/fields';
import type { RouteList } from '../base/route';

export const electionOutcomes = {
  stays: 'Term carries on',
  elected: 'Elected again',
  leaves: 'Leaves the board',
};

const position = text('Position', 100);
const termEnd = optional(calendarDate('Term end'));

export const sittingMember = z.object({
  id: text('Member', 100),
  outcome: choice('Outcome', electionOutcomes),
  position: defaulted(position),
  /** Of the new term, for someone who is elected again. */
  termEnd,
  /** As the member was when the form was filled in. */
  updatedAt: defaulted(instant('updatedAt')),
});

export const newcomer = z.object({
  name: text('Name', 255),
  position,
  email: optional(email('Email')),
  termEnd,
});

const people = <Person extends z.ZodType>(label: string, person: Person) =>
  defaulted(z.array(person, `${label} must be a list`).max(100, `${label} can hold at most 100 people`));

export const election = z.object({
  heldOn: calendarDate('Election date'),
  members: people('members', sittingMember),
  newcomers: people('newcomers', newcomer),
});
export type Election = z.output<typeof election>;

export const newPastTerm = z.object({
  name: text('Name', 255),
  position,
  termStart: optional(calendarDate('Term start')),
  termEnd: calendarDate('Term end'),
});

const pastTerm = stored.extend({
  name: z.string(),
  position: z.string(),
  termStart: z.string().nullable(),
  termEnd: z.string(),
});
export type PastTerm = z.output<typeof pastTerm>;

const service = 'content';
const access = 'records';

export const electionRoutes = {
  /** Atomic and idempotent. Another election on the same date corrects it. */
  'POST /api/admin/elections': { service, access, body: election },
  'GET /api/past-terms': { service, access: 'public', query: paging, list: pastTerm },
  'POST /api/admin/past-terms': { service, access, body: newPastTerm, response: pastTerm, status: 201 },
  'PUT /api/admin/past-terms/:id': { service, access, body: changesTo(newPastTerm), response: pastTerm },
  'DELETE /api/admin/past-terms/:id': { service, access },
} as const satisfies RouteList;
