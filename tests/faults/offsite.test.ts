import { expect, test } from 'vitest';
import { addAnnouncement } from '../harness/factories';
import { makeSheet, openBucket, readOffsite, toBucketDetails } from '../harness/offsite';
import { startTogether, useSite } from './sites';

const site = useSite(startTogether, { hasS3: true });

test('a site that is killed while its bucket is frozen sends the copy when both are back', async () => {
  const details = toBucketDetails(site.storage.settings);
  const { folder } = await makeSheet(site, details);
  const isIdle = async () => (await readOffsite(site)).isCopying === false;
  await expect.poll(isIdle).toBe(true);
  const [first] = (await readOffsite(site)).copies;
  const listBackups = async () => (await site.board.get('/api/admin/backups')).body.backups;
  // A backup is named after its second.
  await expect.poll(() => Date.now() - Date.parse(first.createdAt)).toBeGreaterThan(1000);

  const { pid } = site.storage.child();
  process.kill(pid, 'SIGSTOP');
  try {
    await site.board.post('/api/admin/backups');
    await expect.poll(async () => (await listBackups())[0].createdAt).not.toBe(first.createdAt);
    const { id } = await addAnnouncement(site);
    expect((await site.board.get(`/api/announcements/${id}`)).status).toBe(200);
    const { isCopying, copies } = await readOffsite(site);
    expect([isCopying, copies[0]]).toEqual([true, first]);
    await site.cairn.kill();
  } finally {
    process.kill(pid, 'SIGCONT');
  }

  await site.cairn.start();
  await expect.poll(isIdle).toBe(true);
  const { copies, upload } = await readOffsite(site);
  expect([upload.problem, copies[0].createdAt > first.createdAt]).toEqual([null, true]);
  expect(await openBucket(details).list(folder)).toEqual(copies.map(({ key }) => key).sort());
});
