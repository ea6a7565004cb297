import type { DomainEventType } from '@cairn/contracts';
import { reasonOf, type Jobs, type Runtime } from '@cairn/runtime';
import { createOutboxStore } from './outbox.store';
import { openQueue } from './queue';
import { startRelay } from './relay';
import { isOutOfPatience } from './retry-policy';

/** Runs the given jobs for every outbox row, until each has finished or failed for a day. */
export async function runJobs({ config, database, log }: Runtime, jobs: Jobs[]) {
  const outbox = createOutboxStore(database);
  const handlersFor = (type: DomainEventType) => jobs.flatMap((handlers) => handlers[type] ?? []);

  async function run(id: string) {
    const event = await outbox.findUnfinished(id);
    if (!event) return;
    const caller = { requestId: event.requestId ?? id };
    try {
      for (const handle of handlersFor(event.type)) await handle(event, caller);
      await outbox.finish([id]);
    } catch (error) {
      log.warn({ ...caller, type: event.type, reason: reasonOf(error) }, 'A job failed');
      // Throwing is how BullMQ is asked for a retry.
      if (!isOutOfPatience(await outbox.noteFailure(id, reasonOf(error)))) throw error;
      await outbox.giveUp(id);
      log.error({ ...caller, type: event.type }, 'A job has failed for a day and will not be tried again');
    }
  }

  const queue = await openQueue(config.redisUrl, log, run);
  const relay = startRelay({
    outbox,
    log,
    enqueue: queue.enqueue,
    isHandled: (type) => handlersFor(type).length > 0,
  });

  return {
    async stop(drainMs?: number) {
      await relay.stop();
      await queue.close(drainMs);
    },
  };
}
