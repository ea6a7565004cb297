import { fullName, type EventScope } from '@cairn/contracts';
import type { Caller, Database } from '@cairn/runtime';
import { events, type EventRow } from './events.store';
import type { Plan, Slot } from './series/plan';
import { eventSeries, type Draft } from './series/series.store';

const DELETIONS = 'content.calendar_deletions';

/** A date's row cannot tell whether the board deleted it, or with which others. This does. */
export interface Deletion extends Pick<
  EventRow,
  'id' | 'seriesId' | 'slot' | 'title' | 'eventDate' | 'endDate' | 'allDay'
> {
  deletedAt: string;
  deletedBy: string | null;
  scope: EventScope;
  /** The series as it was. */
  plan: Plan;
  /** Each date that went, by its id. */
  slots: Record<string, Slot>;
  isSeriesDeleted: boolean;
}

/** A date that an edit or an import has since put back is no longer in the bin. */
export const standingDeletions = (database: Database) =>
  database({ deletion: DELETIONS }).join({ date: events.name }, (on) =>
    on.on('date.id', 'deletion.id').andOn('date.deletedAt', 'deletion.deletedAt'),
  );

export const findDeletion = (database: Database, id: string) =>
  standingDeletions(database)
    .join({ series: eventSeries.name }, 'series.id', 'date.seriesId')
    .where('deletion.id', id)
    .first<Deletion | undefined>(
      'deletion.*',
      ...['seriesId', 'slot', 'title', 'eventDate', 'endDate', 'allDay'].map((column) => `date.${column}`),
      database.raw('series."deletedAt" is not null as "isSeriesDeleted"'),
    );

export async function noteDeletion(
  transaction: Database,
  { actor }: Caller,
  { id, scope, dates, draft }: { id: string; scope: EventScope; dates: EventRow[]; draft: Draft },
) {
  const deletedAt = new Map(draft.rows.map((row) => [row.id, row.deletedAt]));
  const gone = dates.filter((date) => !date.deletedAt && deletedAt.get(date.id));
  await transaction(DELETIONS)
    .insert({
      id,
      deletedAt: deletedAt.get(id),
      deletedBy: actor ? fullName(actor) : null,
      scope: draft.after.deletedAt ? 'all' : scope,
      plan: JSON.stringify(draft.before?.plan),
      slots: JSON.stringify(Object.fromEntries(gone.map((date) => [date.id, date.slot]))),
    })
    .onConflict('id')
    .merge();
}
