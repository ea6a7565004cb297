import { z } from 'zod';
import {
  changesTo,
  choice,
  defaulted,
  flag,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import { visibility } from '../core/visibility';
import { minutesStates } from './meetings.terms';
import { memberVotes, motionOutcomes } from './motions.terms';
import type { RouteList } from '../base/route';
import { MAX_SEARCH_LENGTH } from '../core/search.terms';

const outcome = choice('Outcome', motionOutcomes);
const vote = choice('Each vote', memberVotes);
const count = (label: string) => optional(wholeNumber(label, 0, 100_000));

const rollCall = z
  .array(
    z.object({ name: text('Each voter’s name', 100), vote }, 'Each vote needs a name and a vote'),
    'The roll call must be a list of names and votes',
  )
  .min(1, 'Record at least one member’s vote')
  .max(100, 'A roll call holds at most 100 names. Record a tally instead')
  .refine(
    (votes) => new Set(votes.map(({ name }) => name.toLowerCase())).size === votes.length,
    'Someone is in the roll call twice',
  );

export const newMotion = z.object({
  wording: text('Wording', 5000),
  mover: optional(text('Mover', 100)),
  seconder: optional(text('Seconder', 100)),
  outcome,
  votesFor: count('Votes for'),
  votesAgainst: count('Votes against'),
  abstentions: count('Abstentions'),
  /** With one, the tally is counted from it. */
  rollCall: optional(rollCall),
  projectId: optional(text('Project', 100)),
  /** Needed to save an even vote as carried. It is not stored. */
  isTieBroken: defaulted(flag('isTieBroken')),
});
export type NewMotion = z.output<typeof newMotion>;

const motionChanges = changesTo(newMotion);
export type MotionChanges = z.output<typeof motionChanges>;

export const motion = stored.extend({
  meetingNoteId: z.string(),
  wording: z.string(),
  mover: z.string().nullable(),
  seconder: z.string().nullable(),
  outcome,
  votesFor: z.int().nullable(),
  votesAgainst: z.int().nullable(),
  abstentions: z.int().nullable(),
  rollCall: z.array(z.object({ name: z.string(), vote })).nullable(),
  /** Both are null while the project is deleted. */
  projectId: z.string().nullable(),
  projectTitle: z.string().nullable(),
  /** Whether an amendment to the minutes names this motion. */
  isAmended: z.boolean(),
  meeting: z.object({
    title: z.string(),
    /** A calendar date. */
    date: z.string(),
    state: choice('State', minutesStates).nullable(),
    visibility,
  }),
});
export type Motion = z.output<typeof motion>;

const motionFilter = paging.extend({
  search: defaulted(text('search', MAX_SEARCH_LENGTH)),
  year: defaulted(wholeNumber('year', 1900, 2999)),
  outcome: defaulted(outcome),
  projectId: defaulted(text('projectId', 100)),
});
export type MotionFilter = z.output<typeof motionFilter>;

const service = 'content';
const access = 'records';

export const motionRoutes = {
  'GET /api/motions': { service, access: 'public', query: motionFilter, list: motion },
  /** The years and projects that have motions which the caller may see. */
  'GET /api/motion-filters': {
    service,
    access: 'public',
    response: z.object({
      years: z.array(z.int()),
      projects: z.array(z.object({ id: z.string(), title: z.string() })),
    }),
  },
  'POST /api/admin/meeting-notes/:id/motions': {
    service,
    access,
    body: newMotion,
    response: motion,
    status: 201,
  },
  'PUT /api/admin/meeting-notes/:id/motions/:motionId': {
    service,
    access,
    body: motionChanges,
    response: motion,
  },
  'POST /api/admin/meeting-notes/:id/motions/:motionId/move': {
    service,
    access,
    body: z.object({ direction: choice('Direction', { up: 'Up', down: 'Down' }) }),
  },
  'DELETE /api/admin/meeting-notes/:id/motions/:motionId': { service, access },
} as const satisfies RouteList;
