import { z } from 'zod';
import { changesTo, defaulted, optional, stored, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';

const MAX_VALUE = 60;
const MAX_CHOICES = 8;

const oneLine = (label: string, max: number) =>
  text(label, max).overwrite((typed) => typed.replace(/\s+/g, ' '));

/** A condition's usual values, without blank or repeated lines. */
export const listChoices = (choices: string) => [
  ...new Set(choices.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || [])),
];

const value = oneLine('Report', MAX_VALUE);

const conditionFields = z.object({
  name: oneLine('Name', 30),
  /** One on each line. */
  choices: text('Usual reports', 2000, 'Enter at least one usual report')
    .overwrite((typed) => listChoices(typed).join('\n'))
    .refine(
      (all) => listChoices(all).length <= MAX_CHOICES,
      `There can be at most ${MAX_CHOICES} usual reports`,
    )
    .refine(
      (all) => listChoices(all).every((line) => [...line].length <= MAX_VALUE),
      `Each usual report must be at most ${MAX_VALUE} characters`,
    ),
  hoursCurrent: defaulted(wholeNumber('Hours', 1, 2160)),
});

export const newCondition = conditionFields.extend({ value: optional(value) });
export const conditionReport = z.object({ value });

/** What residents see of a line. */
export const reportedCondition = z.object({
  id: z.string(),
  name: z.string(),
  value: z.string(),
  reportedAt: z.string(),
  oldAt: z.string(),
  isOld: z.boolean(),
});
export type ReportedCondition = z.output<typeof reportedCondition>;

const condition = stored.extend({
  name: z.string(),
  choices: z.string(),
  hoursCurrent: z.int(),
  /** Null while residents do not see the line. */
  value: z.string().nullable(),
  reportedAt: z.string().nullable(),
  isOld: z.boolean(),
});
export type Condition = z.output<typeof condition>;

const board = { service: 'content', access: 'content' } as const;
const driver = { service: 'content', access: 'alerts' } as const;

export const conditionRoutes = {
  'GET /api/conditions': { service: 'content', access: 'public', response: z.array(reportedCondition) },
  'GET /api/admin/conditions': { ...driver, response: z.array(condition) },
  /** The same value again renews its time. */
  'PUT /api/admin/conditions/:id/report': { ...driver, body: conditionReport, response: condition },
  'DELETE /api/admin/conditions/:id/report': driver,
  'POST /api/admin/conditions': { ...board, body: newCondition, response: condition, status: 201 },
  'PUT /api/admin/conditions/:id': { ...board, body: changesTo(conditionFields), response: condition },
  'DELETE /api/admin/conditions/:id': board,
} as const satisfies RouteList;
