import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ApiError, getTimeZone, type Audience } from '@cairn/contracts';
import {
  groupBy,
  nextTimestamps,
  upsertAll,
  write,
  type Caller,
  type Database,
  type Revision,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { readTimeZone, byVisibility } from '../../core';
import { events, type EventRow } from '../events/events.store';
import type { CalendarHooks } from '../events/hooks';
import type { Successors } from './carry-over';
import type { Plan } from './plan';
import { reconcile, type Reconciled } from './reconcile';
import { expand, getHorizon, type Expanded } from './slots';

interface Origin {
  /** The UID of the imported event, and its contents at the last import. */
  sourceUid: string | null;
  /** `readIn` is the zone that the association had at that import, if it has changed since. */
  source: { sequence: number; plan: Plan; readIn?: string } | null;
}

export interface SeriesRow extends StoredRow, Origin {
  plan: Plan;
  /** Null for a series that ends. */
  filledThrough: string | null;
  /** These two are outside the plan, so that no edit or import of the schedule can lose them. */
  noticeRuleId: string | null;
  visibility: Audience;
  /** The first part of the series that this was split from. */
  rootId: string | null;
}

export const eventSeries: Table<SeriesRow> = {
  name: 'content.event_series',
  kind: events.kind,
  notFound: events.notFound,
  ...byVisibility,
};

const MAX_CHARACTERS = 50_000_000;

/** A series and its occurrences as they are to be saved. */
export type Draft = Revision<SeriesRow> & Reconciled;

interface Stored {
  before?: SeriesRow;
  rows?: EventRow[];
  successors?: Successors;
  origin?: Origin;
  noticeRuleId?: string | null;
  visibility?: Audience;
  splitFrom?: SeriesRow;
}

/** Round-trips through JSON, as Postgres will, dropping undefined values. */
export const asStored = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

/** A series that is left with no occurrence is deleted. */
export async function draftSeries(
  plan: Plan | Expanded,
  {
    before,
    rows = [],
    successors,
    splitFrom,
    origin = before ?? splitFrom,
    noticeRuleId = before?.noticeRuleId ?? null,
    visibility = (before ?? splitFrom)?.visibility ?? 'public',
  }: Stored,
): Promise<Draft> {
  const expanded = 'occurrences' in plan ? plan : await expand(plan);
  const stamps = nextTimestamps(before);
  const id = before?.id ?? randomUUID();
  const rootId = splitFrom ? (splitFrom.rootId ?? splitFrom.id) : (before?.rootId ?? null);
  const after = {
    id,
    ...stamps,
    sourceUid: origin?.sourceUid ?? null,
    source: origin?.source ?? null,
    plan: asStored(expanded.plan),
    noticeRuleId,
    visibility,
    // A single event stands alone.
    rootId: expanded.plan.recurrence.isRecurring ? rootId : null,
    filledThrough: expanded.isEndless ? getHorizon() : null,
    deletedAt: expanded.occurrences.length > 0 || expanded.isEndless ? null : stamps.updatedAt,
  };
  return {
    before,
    after,
    ...(await reconcile({ seriesId: id, noticeRuleId, visibility }, expanded, rows, successors)),
  };
}

export const withNoDates = ({ plan }: SeriesRow): Expanded => ({ plan, occurrences: [], isEndless: false });

export function createSeriesStore(database: Database) {
  const live = () => database<SeriesRow>(eventSeries.name).whereNull('deletedAt');
  const matchesAny = (column: string, values: string[]) => database.raw('?? = any(?)', [column, values]);

  return {
    listByIds: (ids: string[]) => live().where(matchesAny('id', ids)),
    listBySourceUids: (uids: string[]) => live().where(matchesAny('sourceUid', uids)).orderBy('createdAt'),
    listUnfilledIds: () => live().where('filledThrough', '<', getHorizon()).pluck('id'),
    listDatesByIds: (ids: string[]) =>
      database<EventRow>(events.name).whereNull('deletedAt').where(matchesAny('id', ids)),

    /** Deleted ones included. */
    listDates: ({ id }: SeriesRow) => database<EventRow>(events.name).where({ seriesId: id }),

    /** Returns a lookup of each series' dates, deleted ones included. */
    async loadDates(series: SeriesRow[]) {
      const ids = series.map(({ id }) => id);
      const rows = await database<EventRow>(events.name).where(matchesAny('seriesId', ids));
      const bySeries = groupBy(rows, ({ seriesId }) => seriesId);
      return (of: SeriesRow) => bySeries.get(of.id) ?? [];
    },
  };
}
export type SeriesStore = ReturnType<typeof createSeriesStore>;

/** Each occurrence stores its own copy of the description, so the total is limited. */
export function checkDescriptionSize(drafts: Draft[]) {
  const weight = drafts.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row.description.length, 0);
  if (weight > MAX_CHARACTERS) {
    throw new ApiError(
      413,
      'The descriptions are too long to repeat on so many dates. The limit is 50 MB in all',
    );
  }
}

export function isRevised({ before, after }: Draft) {
  const pickCompared = (row: SeriesRow) => [
    row.plan,
    row.source,
    row.noticeRuleId,
    row.visibility,
    row.deletedAt,
  ];
  return !before || !isDeepStrictEqual(pickCompared(before), pickCompared(after));
}

/** The dates that this change drops, other than explicit deletions. */
function listDisplacedDates({ after, rows }: Draft) {
  const isNamed = ({ slot }: EventRow) => slot !== null && after.plan.exceptions[slot]?.isDeleted;
  return rows.filter((row) => row.deletedAt === row.updatedAt && !isNamed(row));
}

/** Makes every other change to the calendar wait until this transaction ends. */
export const lockCalendar = (transaction: Database) => transaction('content.calendar').forUpdate();

type Planner = (store: SeriesStore, transaction: Database) => Promise<Draft[]>;

/** Every calendar change goes through here. It holds the calendar's lock, so `plan` reads current data. */
export async function changeCalendar(
  writer: Writer,
  hooks: CalendarHooks,
  plan: Planner,
  { isDeletion = false } = {},
) {
  const { transaction, saveAll, announceWithdrawal } = writer;
  await lockCalendar(transaction);
  if ((await readTimeZone(transaction)) !== getTimeZone())
    throw new ApiError(409, 'The time zone was changed just now, so nothing was saved. Try again.');
  const drafts = await plan(createSeriesStore(transaction), transaction);
  checkDescriptionSize(drafts);
  await saveAll(eventSeries, drafts.filter(isRevised));
  // Extending an endless series is not an edit, so it leaves no history.
  const filled = drafts.filter((draft) => !isRevised(draft)).map(({ after }) => after);
  await upsertAll(transaction, eventSeries.name, filled);

  const rows = drafts.flatMap((draft) => draft.rows);
  if (rows.length === 0) return drafts;
  await upsertAll(transaction, events.name, rows);
  const changes = {
    saved: rows,
    displaced: isDeletion ? [] : drafts.flatMap(listDisplacedDates),
    addedIds: new Set(drafts.flatMap(({ addedIds }) => addedIds)),
  };
  for (const listener of hooks.dateListeners) await listener(writer, changes);
  await transaction('content.calendar').increment('version');
  if (drafts.some(({ removed }) => removed > 0)) await announceWithdrawal();
  return drafts;
}

/** `changeCalendar` in a write of its own. Returns whether `plan` drafted any series. */
export const writeCalendar = (
  database: Database,
  caller: Caller,
  hooks: CalendarHooks,
  plan: Planner,
  options?: { isDeletion: boolean },
) =>
  write(database, caller, async (writer) => (await changeCalendar(writer, hooks, plan, options)).length > 0);
