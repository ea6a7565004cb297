import { expect } from 'vitest';

/** Spares the wait for the relay's next poll, which is when it finishes the rows that need no job. */
export const wakeRelay = ({ database }) => database.raw('notify cairn_outbox');

async function expectNoJobs(site, where) {
  const unfinished = () => site.database('runtime.outbox').where({ ...where, finishedAt: null });
  let polls = 0;
  await expect
    .poll(async () => {
      if (polls++ % 4 === 0) await wakeRelay(site);
      return unfinished().distinct().pluck('type');
    })
    .toEqual([]);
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
