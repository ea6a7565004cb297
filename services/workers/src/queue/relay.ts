import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainEvent, DomainEventType } from '@cairn/contracts';
import { watchOutage, type Log } from '@cairn/runtime';
import type { SenderStore } from '../mail/mail-sender.store';
import type { OutboxStore } from './outbox.store';
import { createSchedules } from './schedules';

const POLL_MS = 500;

interface RelayParts {
  outbox: OutboxStore;
  sender: SenderStore;
  setPace: (slowdowns: number) => Promise<void>;
  isHandled: (type: DomainEventType) => boolean;
  enqueue: (events: DomainEvent[]) => Promise<unknown>;
  log: Log;
}

/**
 * Keeps offering unfinished outbox rows to the queue, which ignores those it already has. While sending is
 * paused, the only mail that it offers is a probe.
 */
export function startRelay({ outbox, sender, setPace, isHandled, enqueue, log }: RelayParts) {
  const outage = watchOutage(log, 'The outbox relay');
  const addScheduled = createSchedules(outbox);
  const stopping = new AbortController();

  async function relayOnce() {
    await addScheduled();
    const { fault, slowdowns } = await sender.read();
    await setPace(slowdowns);
    const { rows, mayHaveMore } = await outbox.takeDue({ isMailPaused: fault !== null });
    const probe = fault && (await sender.findProbe());
    if (probe) rows.push(probe);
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
