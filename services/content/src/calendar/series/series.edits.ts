import type { DatesQuestion, EventChanges, EventScope, NewEvent } from '@cairn/contracts';
import { refuseStale, write, type Caller, type Database } from '@cairn/runtime';
import { createEventStore, events, type EventRow, type Slot } from '../events/events.store';
import type { CalendarHooks } from '../events/hooks';
import { recordDeletion } from './deletions.store';
import { toChange, removeDates, editPlan } from './edit';
import { newPlan, toTiming } from './input';
import { draftOtherParts, findOtherParts } from './parts';
import {
  changeCalendar,
  createSeriesStore,
  draftSeries,
  withNoDates,
  writeCalendar,
  type SeriesRow,
  type SeriesStore,
} from './series.store';
import { expand } from './slots';

/** Loads an occurrence, its series and all of the series' rows. */
async function loadOccurrence(database: Database, caller: Caller, id: string) {
  const store = createSeriesStore(database);
  const event = await createEventStore(database, caller).get(id);
  const [before] = (await store.listByIds([event.seriesId])) as [SeriesRow];
  return { event, slot: event.slot as Slot, before, rows: await store.listDates(before) };
}

export function createSeriesEdits(database: Database, hooks: CalendarHooks) {
  async function check(transaction: Database, fields: NewEvent | EventChanges) {
    for (const eventCheck of hooks.eventChecks) await eventCheck(transaction, fields);
  }

  return {
    async create(caller: Caller, fields: NewEvent) {
      const { agenda = null, noticeRuleId, visibility } = fields;
      const draft = await draftSeries(await newPlan(fields), { noticeRuleId, visibility });
      const first = Object.assign(draft.rows[0] as EventRow, { agenda });
      return write(database, caller, async (writer) => {
        await changeCalendar(writer, hooks, async (_, transaction) => {
          await check(transaction, fields);
          return [draft];
        });
        return first;
      });
    },

    /** Returns the edited occurrence or, if the series no longer has that date, the nearest one. */
    update: (caller: Caller, id: string, changes: EventChanges, scope: EventScope = 'this') =>
      write(database, caller, async (writer) => {
        let answer: EventRow | undefined;
        await changeCalendar(writer, hooks, async (_, transaction) => {
          const stored = await createEventStore(transaction, caller).get(id);
          refuseStale(stored, changes.updatedAt);
          const {
            agenda = stored.agenda,
            noticeRuleId = stored.noticeRuleId,
            visibility = stored.visibility,
          } = changes;
          await check(transaction, changes);
          if (agenda !== stored.agenda) await writer.update(events, { where: { id }, set: { agenda } });

          const { event, slot, before, rows } = await loadOccurrence(transaction, caller, id);
          const { plan, successors, head } = await editPlan(before.plan, slot, changes, scope);
          const isEarlier = (row: EventRow) => head !== undefined && (row.slot ?? '') < slot;
          const draft = await draftSeries(plan, {
            ...(head ? { splitFrom: before } : { before }),
            rows: rows.filter((row) => !isEarlier(row)),
            successors,
            noticeRuleId,
            visibility,
          });

          const latest = new Map([...rows, ...draft.rows].map((row) => [row.id, row]));
          const distance = (row: EventRow) =>
            row.id === id ? -1 : Math.abs(Date.parse(row.eventDate) - Date.parse(event.eventDate));
          const left = [...latest.values()].filter(
            (row) => !row.deletedAt && row.seriesId === draft.after.id,
          );
          answer = left.sort((a, b) => distance(a) - distance(b))[0] ?? event;
          const others = await draftOtherParts(await findOtherParts(transaction, before, scope), {
            details: toChange(before.plan, slot, changes).details,
            noticeRuleId: noticeRuleId === stored.noticeRuleId ? undefined : noticeRuleId,
            visibility: visibility === stored.visibility ? undefined : visibility,
            stopsRepeating: !plan.recurrence.isRecurring,
          });
          if (head)
            others.push(
              await draftSeries(head, { before, rows: rows.filter(isEarlier), noticeRuleId, visibility }),
            );
          return [draft, ...others];
        });
        return answer as EventRow;
      }),

    async remove(caller: Caller, id: string, scope: EventScope = 'this') {
      async function draftDeletion(_: SeriesStore, transaction: Database) {
        const { slot, before, rows } = await loadOccurrence(transaction, caller, id);
        const left = await removeDates(before.plan, slot, scope);
        const draft = await draftSeries(left ?? withNoDates(before), { before, rows });
        await recordDeletion(transaction, caller, { id, scope, dates: rows, draft });
        const drafts = [draft];
        for (const part of await findOtherParts(transaction, before, scope)) {
          const first = part.rows.find(({ deletedAt }) => !deletedAt);
          if (!part.isReached || !first) continue;
          const gone = await draftSeries(withNoDates(part.before), part);
          await recordDeletion(transaction, caller, {
            id: first.id,
            scope,
            dates: part.rows,
            draft: gone,
            deletedWith: id,
          });
          drafts.push(gone);
        }
        return drafts;
      }
      await writeCalendar(database, caller, hooks, draftDeletion, { isDeletion: true });
    },

    /** Computes the resulting dates without saving. */
    async previewDates(caller: Caller, { id, scope = 'this', ...fields }: DatesQuestion) {
      const { eventDate } = toTiming({ ...fields, endDate: null });
      if (!id) return { eventDate, expanded: await expand(await newPlan(fields)) };
      const { slot, before } = await loadOccurrence(database, caller, id);
      return { eventDate, expanded: await expand((await editPlan(before.plan, slot, fields, scope)).plan) };
    },

    /** Keeps each series that has no end filled two years ahead. */
    async fill(caller: Caller) {
      for (const id of await createSeriesStore(database).listUnfilledIds()) {
        await writeCalendar(database, caller, hooks, async (store) => {
          const [before] = await store.listByIds([id]);
          if (!before) return [];
          return [await draftSeries(before.plan, { before, rows: await store.listDates(before) })];
        });
      }
    },
  };
}
