import { z } from 'zod';
import { choice, defaulted, instant, paging, text, wholeNumber } from '../base/fields';
import { historyActions } from './history.terms';
import type { RouteList } from '../base/route';
import { fieldChange } from '../core/field-change';

const historyEntry = z.object({
  id: z.int(),
  at: z.string(),
  /** Null for a resident, a command or the site itself. */
  actorName: z.string().nullable(),
  action: choice('action', historyActions),
  kind: z.string(),
  kindLabel: z.string(),
  recordId: z.string(),
  /** Null where no values are kept. */
  title: z.string().nullable(),
  changes: z.array(fieldChange),
  /** Explains why values are missing. */
  note: z.string().nullable(),
  /** Above 1, this entry represents a batch of similar changes. `?batch=` with its id lists them. */
  count: z.int(),
  canBringBack: z.boolean(),
});
export type HistoryEntry = z.output<typeof historyEntry>;

const historyFilter = paging.extend({
  kind: defaulted(text('kind', 100)),
  person: defaulted(text('person', 255)),
  /** With its updates and documents. An event's history is under its `seriesId`. */
  record: defaulted(text('record', 255)),
  batch: defaulted(wholeNumber('batch', 1, Number.MAX_SAFE_INTEGER)),
});
export type HistoryFilter = z.output<typeof historyFilter>;

const options = z.array(z.object({ value: z.string(), label: z.string() }));

/** What bringing back the version before an entry would change today, or why it cannot be done. */
const earlierVersion = z.object({
  title: z.string(),
  changes: z.array(fieldChange),
  note: z.string().nullable(),
  refusal: z.string().nullable(),
  updatedAt: z.string(),
});
export type EarlierVersion = z.output<typeof earlierVersion>;

const binItem = z.object({
  /** The id that it was deleted by. */
  id: z.string(),
  kind: z.string(),
  kindLabel: z.string(),
  /** Where its history is. */
  recordId: z.string(),
  title: z.string(),
  /** What it belongs to, or what waits with it. */
  details: z.array(z.string()),
  deletedAt: z.string(),
  deletedBy: z.string().nullable(),
  daysLeft: z.int(),
  /** Why it cannot be restored yet. */
  obstacle: z.string().nullable(),
});
export type BinItem = z.output<typeof binItem>;

const service = 'content';
const access = 'records';

export const historyRoutes = {
  'GET /api/admin/history': { service, access, query: historyFilter, list: historyEntry },
  'GET /api/admin/history-filters': {
    service,
    access,
    response: z.object({ kinds: options, people: options }),
  },
  'GET /api/admin/history/:id/earlier': { service, access, response: earlierVersion },
  'POST /api/admin/history/:id/bring-back': {
    service,
    access,
    body: z.object({ updatedAt: defaulted(instant('updatedAt')) }),
  },
} as const satisfies RouteList;

export const binRoutes = {
  'GET /api/admin/bin': { service, access, query: paging, list: binItem },
  'POST /api/admin/bin/:id/restore': { service, access },
} as const satisfies RouteList;
