import { setTimeout as sleep } from 'node:timers/promises';
import { LIST_MAIL, PHONE_JOBS, type DomainEvent, type DomainEventType } from '@cairn/contracts';
import { openRedis, describeError, WORKERS_HEARTBEAT, type Log, type SiteConfig } from '@cairn/runtime';
import { Queue, Worker, type BackoffStrategy, type WorkerOptions } from 'bullmq';
import { FirstRefusalError } from '../mail/mail-gate';
import { LONGEST_PHONE_DELAY_MS, retryDelay } from './retry-policy';

const DRAIN_MS = 5000;
const REFUSAL_RETRY_MS = 500;

/** Mails per second. Throttling starts from `unlimited` when MAIL_RATE is 0, and stops at Microsoft 365's limit. */
const RATES = { unlimited: 20, slowest: 0.5 };

/** 1 and up for list mail, most urgent first, and 0 for any other job. */
const getPriority = (type: DomainEventType) => LIST_MAIL.findIndex((each) => each === type) + 1;

// A schedule's id holds a time, and BullMQ forbids colons: https://docs.bullmq.io/guide/jobs/job-ids
const toJobId = (outboxId: string) => outboxId.replaceAll(':', '%3A');
const toOutboxId = (jobId: string) => jobId.replaceAll('%3A', ':');

/** BullMQ counts whole jobs, in Redis, so the rate holds for all workers together. */
function limiterFor(perSecond: number) {
  const max = Math.max(1, Math.floor(perSecond));
  return perSecond > 0 ? { max, duration: Math.ceil((1000 * max) / perSecond) } : undefined;
}

/**
 * The BullMQ queues and their workers. A job is only the id of an outbox row. Each channel of a
 * mailing and the reading of files have queues of their own, so that no other job waits behind them.
 */
export async function openQueue(
  { redisUrl, mailRate }: SiteConfig,
  log: Log,
  run: (id: string) => Promise<void>,
) {
  const producer = await openRedis(redisUrl, log);
  // A worker must wait out an outage, where a producer must not. It blocks for 10 s at most.
  const consumer = await openRedis(redisUrl, log, { maxRetriesPerRequest: null, socketTimeout: 15_000 });
  const logError = (error: Error) =>
    log.debug({ reason: describeError(error) }, 'The queue reported an error');

  // A try that began before an outage ended may still fail after it.
  let retriedAt = 0;
  const backoffStrategy: BackoffStrategy = (failures, _type, error, job) => {
    if (error instanceof FirstRefusalError) return REFUSAL_RETRY_MS;
    const delay = retryDelay((job?.processedOn ?? Infinity) < retriedAt ? 1 : failures);
    return PHONE_JOBS.some((type) => type === job?.name) ? Math.min(delay, LONGEST_PHONE_DELAY_MS) : delay;
  };

  function openLane(name: string, pace: Pick<WorkerOptions, 'concurrency' | 'limiter'>) {
    const queue = new Queue(name, {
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
    }).on('error', logError);

    const worker = new Worker(name, (job) => run(toOutboxId(String(job.id))), {
      ...pace,
      connection: consumer,
      // A killed worker's job runs again after its lock ends and two checks pass: 14 s at most.
      lockDuration: 8000,
      stalledInterval: 3000,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
      maximumRateLimitDelay: 1000,
      settings: { backoffStrategy },
    }).on('error', logError);

    return {
      queue,
      add: (events: DomainEvent[]) =>
        queue.addBulk(
          events.map(({ id, type }) => ({
            name: type,
            data: {},
            opts: { jobId: toJobId(id), priority: getPriority(type) },
          })),
        ),
      retryNow: () => queue.promoteJobs(),
      close: () => Promise.all([worker.close(consumer.status !== 'ready'), queue.close()]),
    };
  }

  const general = openLane('outbox', { concurrency: 4 });
  const list = openLane('list-mail', { concurrency: 6, limiter: limiterFor(mailRate) });
  const reading = openLane('reading', { concurrency: 1 });
  const phoneLanes = new Map<DomainEventType, typeof list>(
    PHONE_JOBS.map((type) => [type, openLane(type, { concurrency: 10 })]),
  );
  const lanes = [general, list, reading, ...phoneLanes.values()];
  const chooseQueue = (type: DomainEventType) =>
    phoneLanes.get(type) ?? (type.endsWith('.read') ? reading : getPriority(type) > 0 ? list : general);

  async function setPace(slowdowns: number, providerRate?: number) {
    const rate = providerRate ? Math.min(providerRate, mailRate || Infinity) : mailRate;
    const halved = Math.max((rate || RATES.unlimited) / 2 ** slowdowns, RATES.slowest);
    const pace = slowdowns > 0 ? Math.min(halved, rate || Infinity) : rate;
    const limiter = limiterFor(pace);
    if (limiter && pace !== mailRate) await list.queue.setGlobalRateLimit(limiter.max, limiter.duration);
    else await list.queue.removeGlobalRateLimit();
    // Redis times the limit by the wall clock, so a step back would stop the mail for as long.
    if (limiter && (await list.queue.getRateLimitTtl()) > limiter.duration)
      await list.queue.removeRateLimitKey();
  }

  const sendHeartbeat = () =>
    void producer.set(WORKERS_HEARTBEAT.key, 1, 'PX', WORKERS_HEARTBEAT.lastsMs).catch(logError);
  const heartbeat = setInterval(sendHeartbeat, WORKERS_HEARTBEAT.everyMs);
  sendHeartbeat();

  return {
    async enqueue(events: DomainEvent[]) {
      for (const lane of lanes) await lane.add(events.filter(({ type }) => chooseQueue(type) === lane));
    },

    /** Holds list mail to the provider's rate, and halves that this many times. */
    setPace: (slowdowns: number, providerRate?: number) => setPace(slowdowns, providerRate).catch(logError),

    /** A job counts against the rate limit even if it sends nothing. */
    dropListMail: () => list.queue.drain(true),

    /** Retries every failed job now. */
    async retryNow() {
      retriedAt = Date.now();
      await Promise.all(lanes.map((lane) => lane.retryNow()));
    },

    /** A job that is cut short stays in the outbox and runs again. */
    async close(drainMs = DRAIN_MS) {
      clearInterval(heartbeat);
      const closing = Promise.all(lanes.map((lane) => lane.close()));
      await Promise.race([closing, sleep(drainMs, undefined, { ref: false })]);
      producer.disconnect();
      consumer.disconnect();
    },
  };
}
