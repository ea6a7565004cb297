import { PHONE_JOBS } from '@cairn/contracts';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { expect, vi } from 'vitest';

/** Spares the wait for the relay's next poll, which is when it finishes the rows that need no job. */
const wakeRelay = ({ database }) => database.raw('notify cairn_outbox');

async function expectNoJobs(site, where) {
  const unfinished = () => site.database('runtime.outbox').where({ ...where, finishedAt: null });
  let polls = 0;
  // Unlike `expect.poll`, this also works in a `beforeAll`.
  await vi.waitFor(
    async () => {
      if (polls++ % 4 === 0) await wakeRelay(site);
      expect(await unfinished().distinct().pluck('type')).toEqual([]);
    },
    { timeout: 60_000, interval: 30 },
  );
}

/** Waits until every job of this type has run. */
export const jobsDone = (site, type) => expectNoJobs(site, { type });

/** Waits until no job is left, so that no more mail can come. */
export const allJobsDone = (site) => expectNoJobs(site, { gaveUpAt: null });

/** Asks for a job as the hourly schedule does, and waits until a worker has finished it. */
export async function runJob(site, type) {
  const [{ id }] = await site.database('runtime.outbox').insert({ type }, 'id');
  await expectNoJobs(site, { id });
}

/** Spares the wait of jobs that have failed, and of mail that is paused. */
export async function retryNow({ config, database }) {
  const connection = new Redis(config.redisUrl);
  for (const name of ['outbox', 'list-mail', ...PHONE_JOBS]) {
    const queue = new Queue(name, { connection });
    await queue.promoteJobs().finally(() => queue.close());
  }
  connection.disconnect();
  await database('runtime.mail_sender').whereNotNull('fault').update({ triedAt: null });
}
