import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allSchemas } from '@cairn/infra/startup/migrate-all';
import { createLog, openDatabase } from '@cairn/runtime';
import { backUp, restore, verifyArchive } from '@cairn/workers/backup';
import { onTestFinished } from 'vitest';
import { hoursFromNow } from './factories';
import { jobsDone } from './jobs';

export { allSchemas, verifyArchive };

export async function ownFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'cairn-archives-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

export async function withConnection({ config }, work) {
  const database = openDatabase(config.databaseUrl, createLog('silent'), { noTimeouts: true });
  return work(database).finally(() => database.destroy());
}

/** Answers the path of a new archive of the site. */
export async function makeArchive(site, watcher) {
  const path = join(await ownFolder(), 'site.tar.gz');
  await withConnection(site, (database) => backUp(site.config, database, { path }, watcher));
  return path;
}

export async function restoreOver(site, path, { schemas = allSchemas, ...options } = {}) {
  const archive = await verifyArchive(path, schemas);
  return withConnection(site, (database) =>
    restore(site.config, database, archive, { schemas, replace: true, ...options }),
  );
}

/** Unpacks an archive with the system's tar, lets `change` at the folder, and packs it again. */
export async function repacked(path, change) {
  const folder = await ownFolder();
  execFileSync('tar', ['-xzf', path, '-C', folder]);
  await change(folder);
  const copy = join(await ownFolder(), 'repacked.tar.gz');
  execFileSync('tar', ['-czf', copy, '-C', folder, '.'], { env: { ...process.env, COPYFILE_DISABLE: '1' } });
  return copy;
}

/** Leaves a stand-in for the nightly archive of so many days ago, and answers its name. */
export async function addOldBackup({ config }, days) {
  const name = `cairn-${hoursFromNow(-24 * days)
    .slice(0, 19)
    .replaceAll(':', '')}Z.tar.gz`;
  await mkdir(config.backupDir, { recursive: true });
  await writeFile(join(config.backupDir, name), `An archive from ${days} days ago`);
  return name;
}

/** Runs the job that the schedule asks for each hour. */
export async function checkForBackup(site, times = 1) {
  await site
    .database('runtime.outbox')
    .insert(Array.from({ length: times }, () => ({ type: 'backup.check' })));
  await jobsDone(site, 'backup.check');
  return (await site.board.get('/api/admin/backups')).body;
}
