import {
  LIST_MAIL,
  OUTGOING_MAIL,
  PHONE_JOBS,
  type DomainEvent,
  type DomainEventType,
} from '@cairn/contracts';
import { releaseDueTimers, runPrepared, waitingMail, type Database } from '@cairn/runtime';

interface OutboxRow extends DomainEvent {
  requestId: string | null;
  finishedAt: string | null;
  gaveUpAt: string | null;
}

const BATCH = 500;
/** How many jobs of each type of mailing are in Redis at a time. The rest wait in the outbox. */
const LIST_WINDOW = 1000;
const DAYS_KEPT = 7;

/** How soon a row that is still unfinished is offered to the queue again, in case Redis lost it. */
const SECONDS_BETWEEN_OFFERS = 10;

export function createOutboxStore(database: Database) {
  const outbox = () => database('runtime.outbox');
  const unfinished = () => outbox().where({ finishedAt: null, gaveUpAt: null });
  const now = database.fn.now();

  return {
    /** Idempotent, so any number of workers may run the schedule. */
    addOnce: (id: string, type: DomainEventType) => outbox().insert({ id, type }).onConflict('id').ignore(),

    addTimerOnce: (id: string, type: DomainEventType, dueAt: string) =>
      database('runtime.timers').insert({ id, type, dueAt }).onConflict('id').ignore(),

    async takeDue({ isMailPaused }: { isMailPaused: boolean }) {
      await releaseDueTimers(database);
      const selectNext = (type: DomainEventType) =>
        unfinished()
          .select('id')
          .where({ type })
          .orderByRaw('"firstFailedAt" is not null, "createdAt", id')
          .limit(LIST_WINDOW);
      const allBut = (types: DomainEventType[]) => unfinished().select('id').whereNotIn('type', types);
      const windowed = isMailPaused ? PHONE_JOBS : [...LIST_MAIL, ...PHONE_JOBS];
      const others = allBut(isMailPaused ? [...OUTGOING_MAIL, ...windowed] : windowed);
      const inTurn = database.unionAll([others, ...windowed.map(selectNext)], true);
      const due = unfinished()
        .select('id')
        .whereIn('id', inTurn)
        .whereRaw(`("relayedAt" is null or "relayedAt" < now() - make_interval(secs => ?))`, [
          SECONDS_BETWEEN_OFFERS,
        ])
        .orderByRaw('array_position(?, type) nulls first, "relayedAt" nulls first, "createdAt"', [LIST_MAIL])
        .limit(BATCH)
        .forUpdate()
        .skipLocked();
      const rows = await outbox()
        .whereIn('id', due)
        .update({ relayedAt: now })
        .returning<DomainEvent[]>(['id', 'type']);
      return { rows, mayHaveMore: rows.length === BATCH };
    },

    /** For mail that left the queue unsent. Skips locked rows, so it cannot deadlock with a write. */
    offerMailAgain: () =>
      outbox()
        .whereIn('id', waitingMail(database).whereNotNull('relayedAt').select('id').forUpdate().skipLocked())
        .update({ relayedAt: null }),

    findUnfinished: async (id: string) => {
      // By its key alone: a plan that is kept from when the queue was empty would scan what is unfinished.
      const [row] = await runPrepared<OutboxRow>(database, outbox().where({ id }));
      return row && !row.finishedAt && !row.gaveUpAt ? row : undefined;
    },

    finish: (ids: string[]) => outbox().whereIn('id', ids).update({ finishedAt: now }),

    /** Returns when the row first failed. Kept in Postgres because Redis may lose it. */
    async noteFailure(id: string, reason: string) {
      const values = { lastError: reason, firstFailedAt: database.raw('coalesce("firstFailedAt", now())') };
      const [row] = (await outbox().where({ id }).update(values, 'firstFailedAt')) as [
        { firstFailedAt: string },
      ];
      return Date.parse(row.firstFailedAt);
    },

    giveUp: (id: string) => outbox().where({ id }).update({ gaveUpAt: now }),

    forgetFinished: () =>
      outbox().whereRaw(`"finishedAt" < now() - make_interval(days => ?)`, [DAYS_KEPT]).delete(),
  };
}

export type OutboxStore = ReturnType<typeof createOutboxStore>;
