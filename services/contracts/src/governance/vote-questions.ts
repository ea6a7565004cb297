import { z } from 'zod';
import { choice, defaulted, flag, optional, text, wholeNumber } from '../base/fields';
import { parseWeight } from '../people/lot-weights';
import { voteBases, voteChoices } from './votes.terms';

function isShare(written: string) {
  const [top = NaN, bottom = 1] = parseWeight(written)?.split('/').map(Number) ?? [];
  return top <= bottom;
}

/** Kept as it is written, since "67%" and "2/3" differ and the bylaws say one of them. */
export const share = (label: string) =>
  z.preprocess(
    (given) => (typeof given === 'number' ? String(given) : given),
    text(label, 30).refine(isShare, `${label} must be a share of at most the whole, such as 1/3 or 20%`),
  );

/** An exact number of votes, such as "12", "50.4" or "1/3". */
export const voteCount = (label: string) => {
  const message = `${label} must be a number of votes, such as 12 or 1/3`;
  return z
    .union([z.string(), z.number()], message)
    .transform((given) => parseWeight(String(given)))
    .pipe(z.string(message));
};

const thresholdFields = z.object({
  of: defaulted(choice('of', voteBases)),
  moreThan: defaulted(share('moreThan')),
  atLeast: defaulted(share('atLeast')),
});

const ONE_THRESHOLD = { path: ['atLeast'], message: 'Give moreThan or atLeast, not both' };
const hasOneThreshold = ({ moreThan, atLeast }: z.output<typeof thresholdFields>) => !(moreThan && atLeast);

const toThreshold = ({ of = 'cast', moreThan = '1/2', atLeast }: z.output<typeof thresholdFields>) =>
  atLeast ? { of, atLeast } : { of, moreThan };

const secondTest = optional(thresholdFields.refine(hasOneThreshold, ONE_THRESHOLD).transform(toThreshold));

const candidate = z.preprocess(
  (given) => (typeof given === 'string' ? { name: given } : given),
  z.object(
    { name: text('Candidate', 100), statement: optional(text('Statement', 3000)) },
    'Each candidate needs a name',
  ),
);

/** Names are compared without capitals, accents, spaces or punctuation. */
export const foldName = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '') || name;

const threshold = z.object({
  of: choice('of', voteBases),
  moreThan: z.string().optional(),
  atLeast: z.string().optional(),
});
export type Threshold = z.output<typeof threshold>;

const asked = { text: z.string(), quorum: z.string().nullable() };

/** A question as it is stored and answered. It can be sent again as it is. */
export const question = z.discriminatedUnion('type', [
  threshold.extend({
    type: z.literal('motion'),
    ...asked,
    and: threshold.nullable(),
    or: threshold.nullable(),
  }),
  z.object({ type: z.literal('budget'), ...asked, standsUnlessRejected: z.literal(true) }),
  z.object({
    type: z.literal('election'),
    ...asked,
    seats: z.int(),
    by: z.enum(['plurality', 'majority']),
    allowsWriteIns: z.boolean(),
    candidates: z.array(z.object({ name: z.string(), statement: z.string().nullable() })),
  }),
]);
export type Question = z.output<typeof question>;
export type ElectionQuestion = Extract<Question, { type: 'election' }>;

export const newQuestion = thresholdFields
  .extend({
    text: text('Question', 2000),
    /** In place of the vote's. */
    quorum: optional(share('Quorum')),
    /** A second test that it must also pass. */
    and: secondTest,
    /** A second test that is enough by itself. */
    or: secondTest,
    standsUnlessRejected: defaulted(flag('standsUnlessRejected')),
    seats: defaulted(wholeNumber('Seats', 1, 25)),
    by: defaulted(choice('by', { plurality: 'The most votes', majority: 'More than half' })),
    allowsWriteIns: defaulted(flag('allowsWriteIns')),
    candidates: defaulted(
      z.array(candidate, 'Candidates must be a list').max(60, 'There can be at most 60 candidates'),
    ),
  })
  .refine(hasOneThreshold, ONE_THRESHOLD)
  .transform((given, context): Question => {
    const { text, quorum = null, seats, candidates, and = null, or = null } = given;
    const isElection = seats !== undefined || candidates !== undefined;
    const hasThreshold = Boolean(given.of ?? given.moreThan ?? given.atLeast ?? and ?? or);
    if ([isElection, hasThreshold, given.standsUnlessRejected].filter(Boolean).length > 1)
      context.addIssue(
        'A question has a threshold, or stands unless rejected, or fills seats: only one of these',
      );
    if (given.standsUnlessRejected) return { type: 'budget', text, quorum, standsUnlessRejected: true };
    if (!isElection) return { type: 'motion', text, quorum, ...toThreshold(given), and, or };

    const { by = 'plurality', allowsWriteIns = true } = given;
    const listed = (candidates ?? []).map(({ name, statement = null }) => ({ name, statement }));
    if (new Set(listed.map(({ name }) => foldName(name))).size < listed.length)
      context.addIssue('Two candidates have the same name. Add something that tells them apart');
    if (listed.length === 0 && !allowsWriteIns)
      context.addIssue('An election needs candidates, or write-ins');
    return { type: 'election', text, quorum, seats: seats ?? 1, by, allowsWriteIns, candidates: listed };
  });

const BAD_ANSWER = 'Each answer must be "yes", "no", "abstain", a list of names, or null for a blank';

/** One for each question, in order. */
export const answers = z
  .array(
    z.union([choice('Answer', voteChoices), z.array(text('Name', 100)).max(60), z.null()], BAD_ANSWER),
    'answers must be a list, with one for each question',
  )
  .max(30, 'There are more answers than questions');
export type Answers = z.output<typeof answers>;
