import { expect } from 'vitest';

/** Waits until every job of this type has run. */
export const jobsDone = ({ database }, type) =>
  expect.poll(() => database('runtime.outbox').where({ type, finishedAt: null }).pluck('id')).toEqual([]);

/** Waits until no job is left, so that no more mail can come. */
export const allJobsDone = ({ database }) =>
  expect
    .poll(() => database('runtime.outbox').where({ finishedAt: null, gaveUpAt: null }).pluck('type'))
    .toEqual([]);

/** Asks for a job as the hourly schedule does, and waits until a worker has finished it. */
export async function runJob({ database }, type) {
  const [{ id }] = await database('runtime.outbox').insert({ type }, 'id');
  await expect.poll(() => database('runtime.outbox').where({ id, finishedAt: null })).toEqual([]);
}
