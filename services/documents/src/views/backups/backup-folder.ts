import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup } from '@cairn/contracts';
import { ignoreMissingFile } from '../../core/storage/disk';

// The time is in the name, because copying a file often changes its date.
const NAME = /^cairn-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z(-incomplete)?\.tar\.gz$/;

export const backupName = (time: Date, isComplete = true) =>
  `cairn-${time.toISOString().slice(0, 19).replaceAll(':', '')}Z${isComplete ? '' : '-incomplete'}.tar.gz`;

export function parseBackupName(name: string) {
  const [, hour, minute, second, incomplete] = NAME.exec(name) ?? [];
  const createdAt = `${hour}:${minute}:${second}.000Z`;
  return !hour || Number.isNaN(Date.parse(createdAt)) ? undefined : { createdAt, isComplete: !incomplete };
}

async function backupIn(folder: string, name: string): Promise<Backup[]> {
  const backup = parseBackupName(name);
  if (!backup) return [];
  const file = await stat(join(folder, name)).catch(ignoreMissingFile);
  return file?.isFile() && file.size > 0 ? [{ name, ...backup, size: file.size }] : [];
}

/** The nightly archives, newest first. Anything else in the folder is the operator's own. */
export async function listBackups(folder: string) {
  const names = (await readdir(folder).catch(ignoreMissingFile)) ?? [];
  const backups = await Promise.all(names.map((name) => backupIn(folder, name)));
  return backups.flat().sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
