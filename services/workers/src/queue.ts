import { setTimeout as sleep } from 'node:timers/promises';
import type { DomainEvent } from '@cairn/contracts';
import { openRedis, reasonOf, WORKERS_PULSE, type Log } from '@cairn/runtime';
import { Queue, Worker, type BackoffStrategy } from 'bullmq';
import { retryDelay } from './retry-policy';

const NAME = 'outbox';
const DRAIN_MS = 5000;

/** The BullMQ queue and its worker. A job is only the id of an outbox row. */
export async function openQueue(redisUrl: string, log: Log, run: (id: string) => Promise<void>) {
  const producer = await openRedis(redisUrl, log);
  // A worker must wait out an outage, where a producer must not. It blocks for 10 s at most.
  const consumer = await openRedis(redisUrl, log, { maxRetriesPerRequest: null, socketTimeout: 15_000 });
  const note = (error: Error) => log.debug({ reason: reasonOf(error) }, 'The queue reported an error');

  const queue = new Queue(NAME, {
    connection: producer,
    skipWaitingForReady: true,
    skipVersionCheck: true,
    defaultJobOptions: {
      // The outbox row decides when to give up, and remembers the outcome.
      attempts: Number.MAX_SAFE_INTEGER,
      backoff: { type: 'custom' },
      removeOnComplete: true,
      removeOnFail: true,
    },
  }).on('error', note);

  // A try that began before an outage ended may still fail after it.
  let hurriedAt = 0;
  const backoffStrategy: BackoffStrategy = (failures, _type, _error, job) =>
    retryDelay((job?.processedOn ?? Infinity) < hurriedAt ? 1 : failures);

  const worker = new Worker(NAME, (job) => run(String(job.id)), {
    connection: consumer,
    concurrency: 4,
    // A killed worker's job runs again after its lock ends and two checks pass: 14 s at most.
    lockDuration: 8000,
    stalledInterval: 3000,
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: 1000,
    settings: { backoffStrategy },
  }).on('error', note);

  const beat = () => void producer.set(WORKERS_PULSE.key, 1, 'PX', WORKERS_PULSE.lastsMs).catch(note);
  const pulse = setInterval(beat, WORKERS_PULSE.everyMs);
  beat();

  return {
    enqueue: (events: DomainEvent[]) =>
      queue.addBulk(events.map(({ id, type }) => ({ name: type, data: {}, opts: { jobId: id } }))),

    /** Ends the wait of every job that has failed. */
    async hurry() {
      hurriedAt = Date.now();
      await queue.promoteJobs();
    },

    /** A job that is cut short stays in the outbox and runs again. */
    async close(drainMs = DRAIN_MS) {
      clearInterval(pulse);
      const closing = Promise.all([worker.close(consumer.status !== 'ready'), queue.close()]);
      await Promise.race([closing, sleep(drainMs, undefined, { ref: false })]);
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
