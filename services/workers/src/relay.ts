import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainEvent, DomainEventType } from '@cairn/contracts';
import { watchOutage, type Log } from '@cairn/runtime';
import type { OutboxStore } from './outbox.store';
import { createSchedules } from './schedules';

const POLL_MS = 500;

interface RelayParts {
  outbox: OutboxStore;
  isHandled: (type: DomainEventType) => boolean;
  enqueue: (events: DomainEvent[]) => Promise<unknown>;
  log: Log;
}

/** Keeps offering unfinished outbox rows to the queue, which ignores those it already has. */
export function startRelay({ outbox, isHandled, enqueue, log }: RelayParts) {
  const outage = watchOutage(log, 'The outbox relay');
  const addScheduled = createSchedules(outbox);
  const stopping = new AbortController();

  async function relayOnce() {
    await addScheduled();
    const { rows, mayHaveMore } = await outbox.takeDue();
    if (rows.length === 0) return false;
    await outbox.finish(rows.filter(({ type }) => !isHandled(type)).map(({ id }) => id));
    await enqueue(rows.filter(({ type }) => isHandled(type)));
    outage.up();
    return mayHaveMore;
  }

  async function run() {
    while (!stopping.signal.aborted) {
      const hasMore = await relayOnce().catch(outage.down);
      if (!hasMore) await sleep(POLL_MS, undefined, stopping).catch(() => undefined);
    }
  }

  const running = run();
  return {
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
