import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { CreateMultipartUploadCommand, ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { createOffsiteStore, withBucket } from '@cairn/documents/jobs';
import { signInDevice } from '@cairn/tests/accounts';
import { checkForBackup, makeArchive, ownFolder, restoreOver } from '@cairn/tests/backups';
import { addAnnouncement, hoursFromNow, setClock } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import {
  backUpNow,
  OFFSITE,
  openBucket,
  readOffsite,
  setUpOffsite,
  testBucket,
  toBucketDetails,
  verifyNow,
} from '@cairn/tests/offsite';
import { programFor } from '@cairn/tests/programs';
import { nora, ownSite, startTwin, useSite } from '@cairn/tests/site';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { describe, expect, inject, test } from 'vitest';

/** The tests' bucket is on loopback. */
const WORKING_HERE = {
  state: 'warning',
  summary: expect.stringMatching(/^The bucket’s address is this same server/),
};

const findingOf = async ({ board }, name) =>
  (await board.get('/api/admin/health')).body.findings.find(({ topic }) => topic === name);

/** Nine nights of one month long ago, as if the site had sent them. Newest first. */
async function addOldCopies({ database }, { endpoint, bucket, folder }) {
  const keys = [];
  for (let day = 19; day > 10; day -= 1) {
    const [key, createdAt] = [`${folder}/cairn-2020-06-${day}T120000Z.tar.gz.age`, `2020-06-${day}T12:00Z`];
    await openBucket().put(key, 'An old copy');
    await database('documents.offsite_copies').insert({
      ...{ endpoint, bucket, key, createdAt },
      sentAt: createdAt,
      isComplete: true,
    });
    keys.push(key);
  }
  return keys;
}

describe.skipIf(!inject('s3Settings'))('off-site backups', () => {
  describe('setting up', () => {
    const site = useSite();

    test('each wrong detail is explained beside its field, and nothing is saved', async () => {
      const down = await startTcpProxy(site.url);
      down.cut();
      const attempt = async (wrong) => {
        const { status, text } = await testBucket(site, { ...toBucketDetails(), ...wrong });
        return `${status} ${text}`;
      };
      expect(await attempt({ accessKeyId: 'nobody' })).toMatch(/^400.*accessKeyId.*not know this access key/);
      expect(await attempt({ secretAccessKey: 'wrong' })).toMatch(/^400.*secretAccessKey.*does not go with/);
      expect(await attempt({ bucket: 'no-such-bucket' })).toMatch(/^400.*"bucket".*no bucket of this name/);
      expect(await attempt({ endpoint: site.url })).toMatch(/^400.*"endpoint".*not as a bucket does/);
      expect(await attempt({ endpoint: `${site.url}/backups` })).toMatch(/^400.*no bucket name after it/);
      expect(await attempt({ endpoint: site.url.replace('http', 'https') })).toMatch(/^400.*prove who it is/);
      expect(await attempt({ endpoint: down.url })).toMatch(/^400.*The bucket did not answer/);

      const guess = { ...toBucketDetails(), ...(await testBucket(site)).body, currentPassword: 'a guess' };
      expect((await site.board.post(`${OFFSITE}/check`, guess)).text).toContain('not your current password');
      expect((await site.board.put(OFFSITE, guess)).text).toContain('not your current password');
      expect([(await readOffsite(site)).saved, await openBucket().list(guess.folder)]).toEqual([null, []]);
      expect(await findingOf(site, 'offsite')).toMatchObject({ state: 'warning' });
    });

    test('the age tool opens the copy with the key, which the server does not keep', async (context) => {
      const age = await programFor(context, 'age');
      await addAnnouncement(site, { title: 'The culvert is clear' });
      const sheet = await setUpOffsite(site);
      const { copies } = await readOffsite(site);
      expect(await openBucket().list(sheet.folder)).toEqual([copies[0].key]);
      expect(await findingOf(site, 'offsite')).toMatchObject(WORKING_HERE);

      const folder = await ownFolder();
      await writeFile(join(folder, 'key.txt'), sheet.recoveryKey);
      const input = await openBucket().get(copies[0].key);
      const plain = execFileSync(age, ['-d', '-i', 'key.txt'], { cwd: folder, input });
      execFileSync('tar', ['xz'], { cwd: folder, input: plain });
      expect(await readFile(join(folder, 'database/content.announcements.csv'), 'utf8')).toContain('culvert');
      expect(JSON.parse(await readFile(join(folder, 'settings.json')))).toEqual({
        SECRET: site.config.secret,
        TWILIO_API_URL: site.config.twilioApiUrl,
      });

      // A local archive has every row of the database.
      const kept = gunzipSync(await readFile(await makeArchive(site))) + (await site.board.get(OFFSITE)).text;
      for (const secret of [sheet.recoveryKey, sheet.secretAccessKey, site.config.secret])
        expect(kept.includes(secret)).toBe(false);
    });

    test('a new sheet leaves the old copies, and of two made at once only the first counts', async () => {
      const old = await setUpOffsite(site);
      const { updatedAt } = (await readOffsite(site)).saved;
      const [late, sheet] = [(await testBucket(site)).body, await setUpOffsite(site)];
      const save = async ({ recipient }) =>
        (await site.board.put(OFFSITE, { ...sheet, recipient, updatedAt, currentPassword: nora.password }))
          .status;
      // The second is a repeat whose answer was lost.
      expect([await save(late), await save(sheet)]).toEqual([409, 204]);
      await allJobsDone(site);
      expect((await readOffsite(site)).saved.folder).toBe(sheet.folder);

      const inBucket = await openBucket().list(sheet.folder);
      expect([old.folder === sheet.folder, inBucket.length > 0]).toEqual([false, true]);
      await site.board.delete(OFFSITE);
      expect([(await backUpNow(site)).saved, await openBucket().list(sheet.folder)]).toEqual([
        null,
        inBucket,
      ]);
    });
  });

  test('a large object goes in parts, and one that breaks off leaves nothing', async () => {
    const [folder, bytes] = [crypto.randomUUID(), randomBytes(17 * 2 ** 20)];
    const details = toBucketDetails();
    const { client, list } = openBucket();
    const listUploads = async () =>
      (await client.send(new ListMultipartUploadsCommand({ Bucket: details.bucket, Prefix: folder })))
        .Uploads ?? [];
    function* breakingOff() {
      yield bytes.subarray(0, 100);
      throw new Error('The disk failed');
    }
    await withBucket(details, undefined, async (bucket) => {
      await bucket.upload(`${folder}/large`, [bytes.subarray(0, 1000), bytes.subarray(1000)]);
      expect((await buffer(bucket.download(`${folder}/large`, bytes.length))).equals(bytes)).toBe(true);
      await expect(bucket.upload(`${folder}/broken`, breakingOff())).rejects.toThrow('The disk failed');
      expect([await list(folder), await listUploads()]).toEqual([[`${folder}/large`], []]);

      await client.send(
        new CreateMultipartUploadCommand({ Bucket: details.bucket, Key: `${folder}/killed` }),
      );
      expect(await listUploads()).toHaveLength(1);
      await bucket.abortUploads(`${folder}/`);
      expect(await listUploads()).toEqual([]);
    });
  });

  test('old copies are thinned only after a good run, and only those that this site sent', async () => {
    const site = await ownSite({ settings: { NIGHTLY_BACKUP: 'on' } });
    const proxy = await startTcpProxy(toBucketDetails().endpoint);
    const sheet = await setUpOffsite(site, { ...toBucketDetails(), endpoint: new URL(proxy.url).origin });
    // So that no weekly check is under way, or falls due, during the outage. A failed one holds the thinning.
    for (const name of ['restore', 'checksum'])
      await createOffsiteStore(site.config, site.database).noteOutcome(name);
    await allJobsDone(site);
    const old = await addOldCopies(site, sheet);
    const foreign = [`${sheet.folder}/cairn-2020-06-12T130000Z.tar.gz.age`, `${sheet.folder}/notes.txt`];
    for (const key of foreign) await openBucket().put(key, 'Someone else’s');
    const before = await openBucket().list(sheet.folder);

    proxy.cut();
    setClock(Date.now() + 2000);
    await backUpNow(site);
    const { backups, failure } = await checkForBackup(site);
    expect(failure).toBe(null);
    expect(await findingOf(site, 'offsite')).toMatchObject({
      state: 'failure',
      summary: expect.stringMatching(/did not reach the bucket\. The bucket did not answer/),
    });
    expect(await openBucket().list(sheet.folder)).toEqual(before);

    proxy.restore();
    await checkForBackup(site);
    const after = await openBucket().list(sheet.folder);
    // The last is the first of its month. The sixth stays unless a night has just begun.
    expect(after).toEqual(expect.arrayContaining([...foreign, ...old.slice(0, 5), old[8]]));
    expect(old.slice(6, 8).filter((key) => after.includes(key))).toEqual([]);
    expect(after).toContain(`${sheet.folder}/${backups[0].name}.age`);
    expect(await findingOf(site, 'offsite')).toMatchObject(WORKING_HERE);
  });

  test('the weekly check finds a damaged copy and a damaged backup, and nothing is thinned meanwhile', async () => {
    const site = await ownSite({ settings: { NIGHTLY_BACKUP: 'on' } });
    const sheet = await setUpOffsite(site);
    const hourly = () =>
      runJob(site, 'backup.verify')
        .then(() => allJobsDone(site))
        .then(() => readOffsite(site));
    const first = await hourly();
    expect(await findingOf(site, 'restore')).toMatchObject({
      state: 'ok',
      summary: expect.stringMatching(/test restore last worked less than an hour ago.*copy last worked/),
    });
    expect((await hourly()).restore).toEqual(first.restore);

    // A newer upload that never finished is no copy to check.
    const { endpoint, bucket, folder } = sheet;
    const begun = { endpoint, bucket, key: `${folder}/begun.age`, createdAt: new Date(), isComplete: true };
    await site.database('documents.offsite_copies').insert(begun);

    const [{ key }] = first.copies;
    const bytes = await openBucket().get(key);
    bytes[500] ^= 1;
    await openBucket().put(key, bytes);
    expect(await verifyNow(site)).toMatchObject({
      checksum: { problem: null },
      copies: first.copies.map(({ key }) => ({ key })),
    });
    expect((await openBucket().get(key)).equals(bytes)).toBe(false);
    const { passedAt } = (await readOffsite(site)).restore;

    await openBucket().put(key, bytes);
    for (const name of await readdir(site.config.backupDir))
      await writeFile(join(site.config.backupDir, name), 'Rot');
    await site.database('documents.backup_outcomes').update({ triedAt: hoursFromNow(-7 * 24) });
    expect(await hourly()).toMatchObject({
      restore: {
        passedAt,
        problem: expect.stringContaining('could not be restored'),
      },
      checksum: { problem: expect.stringContaining('missing or damaged') },
    });
    expect(await findingOf(site, 'restore')).toMatchObject({ state: 'failure' });

    const old = await addOldCopies(site, sheet);
    // An older copy that is whole must not pass in its place.
    const sha256 = createHash('sha256').update('An old copy').digest('hex');
    await site.database('documents.offsite_copies').whereIn('key', old).update({ size: 11, sha256 });
    expect((await verifyNow(site)).checksum.problem).toContain('could not be sent again');
    setClock(Date.now() + 2000);
    await backUpNow(site);
    expect(await openBucket().list(sheet.folder)).toEqual(expect.arrayContaining(old));
    expect(await verifyNow(site)).toMatchObject({ restore: { problem: null }, checksum: { problem: null } });
  });

  test('a copy of the site leaves the bucket alone, and the site itself keeps its newest sheet', async () => {
    const site = await ownSite({ settings: ({ PORT }) => ({ PUBLIC_URL: `http://127.0.0.1:${PORT}` }) });
    const old = await setUpOffsite(site);
    await addOldCopies(site, old);
    const archive = await makeArchive(site);
    const pauseWith = async (changes) =>
      (await createOffsiteStore({ ...site.config, ...changes }, site.database).getStatus()).saved.pause;
    expect(await pauseWith({ publicUrl: 'https://trial.example.org' })).toBe('moved');
    expect(await pauseWith({ secret: 'another' })).toBe('secret-changed');

    // With the same address and SECRET, so that only the restore tells it from the original.
    const same = { SECRET: site.config.secret, PUBLIC_URL: site.url };
    const empty = await ownSite({ hasAccount: false, settings: same });
    await empty.stop();
    expect((await restoreOver(empty, archive)).isOffsiteOff).toBe(true);
    const twin = await startTwin(empty, same);
    const copy = { ...twin, board: await signInDevice(twin, nora) };
    const before = await openBucket().list(old.folder);
    expect(await backUpNow(copy)).toMatchObject({ saved: { pause: 'restored' }, copies: [] });
    await setUpOffsite(copy);
    expect(await openBucket().list(old.folder)).toEqual(before);

    const { folder } = await setUpOffsite(site);
    await allJobsDone(site);
    await site.stop();
    expect((await restoreOver(site, archive)).isOffsiteOff).toBe(false);
    const again = await startTwin(site, same);
    expect(await readOffsite({ board: await signInDevice(again, nora) })).toMatchObject({
      saved: { folder, pause: null },
      copies: [{ key: expect.stringContaining(folder) }],
    });
  });
});
