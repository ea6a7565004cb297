import { findMailProvider, type DomainEventType } from '@cairn/contracts';
import {
  jobRuns,
  describeError,
  findMailServer,
  withTimeZone,
  type Jobs,
  type Runtime,
} from '@cairn/runtime';
import { FirstRefusalError, MailPausedError } from '../mail/mail-gate';
import { createSenderStore } from '../mail/mail-sender.store';
import { createOutboxStore } from './outbox.store';
import { openQueue } from './queue';
import { watchForRecovery, type DependencyCheck } from './recovery';
import { startRelay } from './relay';
import { shouldGiveUp } from './retry-policy';
import { createSchedules, scheduleDigest } from './schedules';

/** Runs the given jobs for every outbox row, until each has finished or failed for a day. */
export async function runJobs(
  { config, database, log }: Runtime,
  jobs: Jobs[],
  findTimeZone: () => Promise<string>,
  dependencyChecks: DependencyCheck[] = [],
) {
  const outbox = createOutboxStore(database);
  const sender = createSenderStore(database);
  const ownJobs: Jobs = {
    'mailing.stopped': requeueMail,
    'settings.updated': async () => scheduleDigest(database, await findTimeZone()),
    'bin.empty': async () => void (await sender.forgetOldRefusals()),
  };
  const handlersFor = (type: DomainEventType) =>
    [...jobs, ownJobs].flatMap((handlers) => handlers[type] ?? []);

  /** The relay requeues whatever should still be sent. */
  async function requeueMail(): Promise<void> {
    await queue.dropListMail();
    await outbox.offerMailAgain();
  }

  async function retryNow(): Promise<void> {
    await Promise.all([queue.retryNow(), sender.probeNow()]);
  }

  async function run(id: string) {
    const event = await outbox.findUnfinished(id);
    if (!event) return;
    const caller = { requestId: event.requestId ?? id };
    try {
      const timeZone = await findTimeZone();
      for (const handle of handlersFor(event.type)) await withTimeZone(timeZone, () => handle(event, caller));
      await outbox.finish([id]);
      jobRuns.inc({ type: event.type, outcome: 'done' });
      // Scheduled jobs log at debug level, or they would fill an idle site's log.
      log[event.requestId ? 'info' : 'debug']({ ...caller, type: event.type }, 'A job is done');
    } catch (error) {
      if (error instanceof FirstRefusalError) throw error;
      if (error instanceof MailPausedError) {
        log.warn({ ...caller, type: event.type, reason: describeError(error) }, 'Sending is paused');
        recovery.checkDependencies();
        return requeueMail();
      }
      jobRuns.inc({ type: event.type, outcome: 'failed' });
      log.warn({ ...caller, type: event.type, reason: describeError(error) }, 'A job failed');
      // Throwing makes BullMQ retry.
      if (!shouldGiveUp(await outbox.noteFailure(id, describeError(error)))) throw error;
      await outbox.giveUp(id);
      jobRuns.inc({ type: event.type, outcome: 'gave-up' });
      log.error({ ...caller, type: event.type }, 'A job has failed for a day and will not be tried again');
    }
  }

  const recovery = watchForRecovery([() => database.raw('select 1'), ...dependencyChecks], retryNow);
  const queue = await openQueue(config, log, (id) =>
    run(id).catch((error: unknown) => {
      recovery.checkDependencies();
      throw error;
    }),
  );
  // A restart may have fixed a setting, and the last worker may have died during an outage.
  await retryNow().catch(() => undefined);
  const relay = await startRelay({
    databaseUrl: config.databaseUrl,
    addScheduled: createSchedules({ config, database }, findTimeZone),
    outbox,
    sender,
    log,
    async setPace(slowdowns) {
      const server = await findMailServer(config, database);
      await queue.setPace(slowdowns, server && findMailProvider(new URL(server.url).hostname)?.rate);
    },
    enqueue: queue.enqueue,
    isHandled: (type) => handlersFor(type).length > 0,
  });

  return {
    async stop(drainMs?: number) {
      recovery.stop();
      await relay.stop();
      await queue.close(drainMs);
    },
  };
}
