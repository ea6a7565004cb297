import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { buildCalendar, importFile, vevent } from '../harness/calendar';
import { createClient } from '../harness/client';
import { addDocument, addProject } from '../harness/factories';
import { newPdf } from './errands';
import { measureGrowth } from './memory';
import { onDatabase } from './moments';
import { startTogether, useSite } from './sites';

const FILE_BYTES = 52_428_800;

// In one process every byte passes twice, through the gateway and through documents.
describe.each([
  ['on disk', false],
  ['in S3', true],
])('with files %s', (_, hasS3) => {
  const site = useSite(startTogether, { hasS3 });

  test('five 50 MB uploads at once add under 100 MB of memory', async ({ task, onTestFailed }) => {
    onTestFailed(() => console.log(site.cairn.output));
    const [project, bytes] = [await addProject(site), newPdf(FILE_BYTES)];
    const uploadFive = () => Promise.all([1, 2, 3, 4, 5].map(() => addDocument(site, project, { bytes })));

    // The benchmark prints this.
    task.meta.megabytes = await measureGrowth(site.cairn.pid(), uploadFive);
    expect(task.meta.megabytes).toBeLessThan(100);
  });
});

describe('with 30 years of events', () => {
  // With room to spare, V8 lets up to 150 MB of garbage pile up. A small heap leaves only what is really held.
  const site = useSite(startTogether, { heapMegabytes: 256 });
  const DATES = 10_950;
  const daily = (hour) =>
    vevent(`UID:${hour}\nSUMMARY:Patrol\nDESCRIPTION:${'Bring gloves and water. '.repeat(10)}
      DTSTART:20000101T${hour}0000\nRRULE:FREQ=DAILY;COUNT=${DATES}`);
  const from = (network) => createClient(site.cairn.url, { 'X-Forwarded-For': `10.0.${network}.1` });

  test('ten reads of them all add under 150 MB of memory, and nobody is refused or kept waiting', async ({
    task,
  }) => {
    for (const hour of [10, 12, 14])
      expect((await importFile(site, buildCalendar(daily(hour)))).body.created).toBe(DATES);
    // Building the feeds takes memory of its own.
    const building = `select id from runtime.outbox where "finishedAt" is null and type like 'event.%'`;
    await expect.poll(() => onDatabase(site, building), { timeout: 120_000, interval: 500 }).toEqual([]);

    const reads = [];
    async function readAll(reader) {
      const { status, text } = await from(reader).get(
        `/api/events?startDate=199${reader}-01-01&endDate=2030-01-01`,
      );
      reads.push([status, text.split('"seriesId"').length - 1]);
    }
    const visits = [];
    async function browse() {
      for (let month = 0; reads.length < 10; month++) {
        const began = performance.now();
        const { status } = await from(99).get(`/calendar?month=${2000 + month}-06`);
        visits.push({ status, ms: performance.now() - began });
        // At a crawler's pace, these pages would add memory of their own.
        await sleep(500);
      }
    }
    const work = () => Promise.all([browse(), ...Array.from({ length: 10 }, (_, reader) => readAll(reader))]);

    task.meta.megabytes = await measureGrowth(site.cairn.pid(), work);
    expect(reads).toEqual(Array(10).fill([200, 3 * DATES]));
    expect(visits.filter(({ status, ms }) => status !== 200 || ms > 5000)).toEqual([]);
    expect(task.meta.megabytes).toBeLessThan(150);
  }, 300_000);
});
