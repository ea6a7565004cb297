import { mkdir, readdir, readFile, rename, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { addUser, signInDevice, ida } from '@cairn/tests/accounts';
import {
  addOldBackup,
  allSchemas,
  makeArchive,
  checkForBackup,
  ownFolder,
  withConnection,
} from '@cairn/tests/backups';
import { addDocument, addProject, hoursFromNow, setClock, upload } from '@cairn/tests/factories';
import { jobsDone } from '@cairn/tests/jobs';
import { nora, ownSite, startTwin } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { backUp, verifyArchive } from '.';

const NIGHTLY = { NIGHTLY_BACKUP: 'on' };
const namesIn = ({ backups }) => backups.map(({ name }) => name);

test('a backup is of one instant and has every table, whatever is written or swept meanwhile', async () => {
  const site = await ownSite();
  const project = await addProject(site);
  const keys = [];
  for (const name of ['a.txt', 'b.txt', 'c.txt'])
    keys.push((await upload(site, project, name, name)).objectPath);
  await jobsDone(site, 'files.sweep');
  await site.database('documents.files').update({ issuedAt: hoursFromNow(-25) });
  const sweep = async () => {
    await site.database('runtime.outbox').insert({ type: 'files.sweep' });
    await jobsDone(site, 'files.sweep');
  };

  // The lock stops the backup after its first tables.
  const pause = await site.database.transaction();
  await pause.raw('lock table content.local_links');
  const backingUp = makeArchive(site);
  await expect
    .poll(() =>
      site
        .database('pg_locks')
        .where({ granted: false })
        .whereRaw(`relation = 'content.local_links'::regclass`),
    )
    .toHaveLength(1);
  await addDocument(site, await addProject(site));
  await sweep();
  await pause.commit();

  const { manifest } = await verifyArchive(await backingUp, allSchemas);
  expect(manifest.files.map(({ key }) => key).sort()).toEqual(keys.sort());
  expect(manifest.lostFiles).toEqual([]);
  expect(manifest.tables.find(({ name }) => name === 'content.projects').rows).toBe(1);
  const tables = await site.database('pg_stat_user_tables').whereNot({ relname: 'migrations' });
  expect(manifest.tables).toHaveLength(tables.length);

  await sweep();
  expect(await readdir(join(site.config.dataDir, 'files'))).toHaveLength(1);
});

test('a backup that is interrupted, or loses its database, leaves the earlier archive and nothing else', async () => {
  const site = await ownSite();
  await addDocument(site, await addProject(site));
  const folder = await ownFolder();
  const path = join(folder, 'site.tar.gz');
  await writeFile(path, 'Last week');
  const attempt = (watcher) =>
    withConnection(site, (database) => backUp(site.config, database, { path }, watcher));

  for (const atStep of ['Reading the database', 'Copying files']) {
    const stopping = new AbortController();
    const onProgress = (step) => step === atStep && stopping.abort();
    await expect(attempt({ signal: stopping.signal, onProgress })).rejects.toThrow();
  }

  const pause = await site.database.transaction();
  await pause.raw('lock table content.local_links');
  const failure = attempt().catch(({ message }) => message);
  const waiting = `select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => (await site.database.raw(waiting)).rowCount).toBe(1);
  await pause.rollback();
  expect(await failure).toContain('terminating connection');

  expect([await readdir(folder), await readFile(path, 'utf8')]).toEqual([['site.tar.gz'], 'Last week']);
});

test('a site makes a backup soon after it starts, once a night between its workers, and keeps seven', async () => {
  const site = await ownSite({ settings: NIGHTLY });
  const { backupDir } = site.config;
  const old = [];
  for (let days = 2; days < 10; days += 1) old.push(await addOldBackup(site, days));
  await writeFile(join(backupDir, 'before-upgrade.tar.gz'), 'The operator’s own');
  await mkdir(join(backupDir, `${old[0]}.unfinished-abc123`));
  await startTwin(site, { ...NIGHTLY, BACKUP_DIR: backupDir });

  setClock(Date.now() + 60_000);
  await expect.poll(() => site.database('runtime.outbox').whereLike('id', 'backup.check@%')).toHaveLength(2);
  await jobsDone(site, 'backup.check');
  setClock(Date.now() + 1000);
  const status = await checkForBackup(site, 3);

  const [made, ...rest] = namesIn(status);
  expect([rest, status.failure]).toEqual([old.slice(0, 6), null]);
  expect((await readdir(backupDir)).sort()).toEqual(['before-upgrade.tar.gz', made, ...rest].sort());
  expect((await stat(join(backupDir, made))).mode & 0o777).toBe(0o600);
  await verifyArchive(join(backupDir, made), allSchemas);

  setClock(hoursFromNow(24));
  // The new hour brings a check of its own, which may be the one that makes the backup.
  await expect
    .poll(async () => namesIn(await checkForBackup(site)).slice(1))
    .toEqual([made, ...old.slice(0, 5)]);
});

test('a new site makes its first backup a minute after set-up', async () => {
  const site = await ownSite({ settings: NIGHTLY, hasAccount: false });
  const checks = () => site.database('runtime.outbox').where({ type: 'backup.check' });
  setClock(Date.now() + 60_000);
  await expect.poll(() => checks().whereNotNull('finishedAt')).toHaveLength(1);

  await site.services.as({})('POST /internal/first-account', { body: nora });
  await jobsDone(site, 'user.created');
  await site
    .database('runtime.timers')
    .update({ dueAt: site.database.raw(`"dueAt" - interval '3 minutes'`) });
  await site.board.post('/api/login', nora);
  await expect.poll(async () => (await site.board.get('/api/admin/backups')).body.backups).toHaveLength(1);
});

test('“Back Up Now” saves the site as it is, and pressing it often pushes out no night’s backup', async () => {
  const site = await ownSite();
  const nightly = [];
  for (let days = 0; days < 7; days += 1) nightly.push(await addOldBackup(site, days));
  async function backUpNow() {
    setClock(Date.now() + 1000);
    expect((await site.board.post('/api/admin/backups')).status).toBe(202);
    await jobsDone(site, 'backup.make');
    return (await site.board.get('/api/admin/backups')).body;
  }

  await backUpNow();
  await addProject(site);
  const status = await backUpNow();
  const [made, ...rest] = namesIn(status);
  expect([rest, status.isRunning, status.failure]).toEqual([nightly, false, null]);
  const { manifest } = await verifyArchive(join(site.config.backupDir, made), allSchemas);
  expect(manifest.tables.find(({ name }) => name === 'content.projects').rows).toBe(1);

  await site.stopWorkers();
  expect((await site.board.post('/api/admin/backups')).body.isRunning).toBe(true);
});

test('a site that has lost its data leaves the backups alone', async () => {
  const site = await ownSite({ settings: NIGHTLY, hasAccount: false });
  const old = [];
  for (let days = 2; days < 9; days += 1) old.push(await addOldBackup(site, days));

  await site.database('runtime.outbox').insert({ type: 'backup.check' });
  await jobsDone(site, 'backup.check');
  expect((await readdir(site.config.backupDir)).sort()).toEqual(old.sort());
});

test('an archive that a browser has unzipped is still whole', async () => {
  const path = await makeArchive(await ownSite());
  const { manifest } = await verifyArchive(path, allSchemas);
  await writeFile(path, gunzipSync(await readFile(path)));
  expect((await verifyArchive(path, allSchemas)).manifest).toEqual(manifest);
});

test('however long backups fail, the last good one is kept, and the board is told why', async () => {
  const site = await ownSite({ settings: NIGHTLY });
  const { objectPath } = await addDocument(site, await addProject(site));
  const lastGood = await addOldBackup(site, 40);
  const stored = join(site.config.dataDir, 'files', objectPath);
  await rename(stored, `${stored}.away`);
  await symlink(stored, stored);
  expect(await checkForBackup(site)).toMatchObject({
    backups: [{ name: lastGood }],
    failure: { reason: expect.stringContaining('ELOOP') },
  });

  // With the file gone for good, the rest of the site is still saved.
  await rm(stored);
  const now = Date.now();
  let status;
  for (let days = 8; days > 0; days -= 1) {
    setClock(now - days * 86_400_000);
    status = await checkForBackup(site);
    expect(status.failure.reason).toContain(
      `one stored file was missing or damaged. The first is ${objectPath}`,
    );
  }
  expect(status.backups.map(({ isComplete }) => isComplete)).toEqual([...Array(7).fill(false), true]);

  await rename(`${stored}.away`, stored);
  setClock(Date.now() + 2 * 86_400_000);
  status = await checkForBackup(site);
  expect([status.failure, status.backups.length, status.backups[0].isComplete]).toEqual([null, 7, true]);
});

test('a download needs the password again, is for that account alone, can resume, and guesses run out', async () => {
  const site = await ownSite();
  const name = await addOldBackup(site, 1);
  await addUser(site);
  const askForPass = (currentPassword) => site.board.post('/api/admin/backups/pass', { currentPassword });
  const { token } = (await askForPass(nora.password)).body;
  const address = `/api/admin/backups/${name}?token=${token}`;

  const download = await site.board.get(address);
  expect([download.text, download.headers.get('Cache-Control')]).toEqual([
    'An archive from 1 days ago',
    'no-store',
  ]);
  expect(await site.board.get(address, { Range: 'bytes=3-9' })).toMatchObject({
    status: 206,
    text: 'archive',
  });

  const refused = [
    site.visitor.get(address),
    (await signInDevice(site, ida)).get(address),
    site.board.get(`/api/admin/backups/${name}`),
    site.board.get(address.replace('token=1', 'token=2')),
    site.board.get(`/api/admin/backups/..%2Fsecret?token=${token}`),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 403, 403, 403, 404]);

  for (let guess = 0; guess < 10; guess += 1)
    expect((await askForPass('a guess')).body.fields).toEqual({
      currentPassword: 'That is not your current password',
    });
  expect((await askForPass(nora.password)).status).toBe(429);
  setClock(hoursFromNow(1.1));
  expect((await site.board.get(address)).status).toBe(403);
});
