import { createReadStream } from 'node:fs';
import { mkdtemp, rename, rm, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { formatFileSize } from '@cairn/contracts';
import { flush, openStorage, type Storage } from '@cairn/documents/jobs';
import { SetupError, withSharedLock, type Config, type Database } from '@cairn/runtime';
import { isSame, writeArchive, type AddEntry, type Watcher } from './archive';
import { fileEntry, FORMAT, MANIFEST, tableEntry, type Manifest } from './manifest';
import { takeSnapshot, type Snapshot } from './snapshot';

/** Marks the temporary folder in which an archive is built. Only a killed process leaves one behind. */
export const UNFINISHED = '.unfinished-';

const FILE_DEADLINE_MS = 600_000;
const SPARE_BYTES = 64 * 2 ** 20;

const sumSizes = (parts: { size: number }[]) => parts.reduce((sum, { size }) => sum + size, 0);

/** A backup that filled the disk would take the site down with it. */
export async function requireFreeSpace(folder: string, bytes: number) {
  const { bavail, bsize, blocks } = await statfs(folder);
  const [free, needed] = [bavail * bsize, bytes + SPARE_BYTES];
  // Some network disks report no size at all.
  if (blocks > 0 && free < needed) {
    throw new SetupError(
      `The disk that holds ${folder} is too full: the backup needs ${formatFileSize(needed)}, and ${formatFileSize(free)} is free.`,
    );
  }
}

/** These errors concern one file. Any other is a storage failure, and fails the backup. */
function skipUnreadable(error: NodeJS.ErrnoException) {
  if (error.code === 'EACCES' || error.code === 'EIO') return undefined;
  throw error;
}

/** A missing file is recorded and skipped, or it would fail every later backup. */
async function addFiles(add: AddEntry, storage: Storage, stored: Snapshot['files'], { onProgress }: Watcher) {
  const files: Manifest['files'] = [];
  const lostFiles: string[] = [];
  const total = sumSizes(stored);
  let done = 0;
  for (const file of stored) {
    const size = await storage.getSize(file.key);
    const source = size === undefined ? undefined : await storage.read(file.key).catch(skipUnreadable);
    if (size === undefined || !source) lostFiles.push(file.key);
    else {
      const bytes = addAbortSignal(AbortSignal.timeout(FILE_DEADLINE_MS), source);
      const digest = await add(fileEntry(file.key), size, bytes);
      files.push({ ...file, ...digest });
      if (!isSame(file, digest)) lostFiles.push(file.key);
    }
    onProgress?.('Copying files', (done += file.size), total);
  }
  return { files, lostFiles };
}

async function addAll(
  add: AddEntry,
  storage: Storage,
  snapshot: Snapshot,
  createdAt: Date,
  watcher: Watcher,
) {
  const tables = [];
  for (const { path, ...table } of snapshot.tables)
    tables.push({ ...table, ...(await add(tableEntry(table.name), table.size, createReadStream(path))) });
  const manifest: Manifest = {
    product: 'cairn',
    format: FORMAT,
    createdAt: createdAt.toISOString(),
    ...snapshot,
    tables,
    ...(await addFiles(add, storage, snapshot.files, watcher)),
  };
  const text = Buffer.from(JSON.stringify(manifest, null, 2));
  await add(MANIFEST, text.length, [text]);
  return manifest;
}

interface Target {
  path: string;
  /** Where the archive goes instead when it lacks a file. */
  pathIfIncomplete?: string;
}

/** The archive is renamed into place only once it is complete and flushed. */
export async function backUp(
  config: Config,
  database: Database,
  { path, pathIfIncomplete = path }: Target,
  watcher: Watcher = {},
) {
  const storage = await openStorage(config);
  const scratch = await mkdtemp(path + UNFINISHED);
  const draft = join(scratch, 'archive');
  try {
    // Stored files are immutable, so blocking the sweep keeps them consistent with the snapshot.
    const manifest = await withSharedLock(database, 'stored files', async () => {
      const createdAt = new Date();
      watcher.onProgress?.('Reading the database', 0, 0);
      const snapshot = await takeSnapshot(database, scratch, watcher);
      await requireFreeSpace(dirname(path), sumSizes([...snapshot.tables, ...snapshot.files]));
      return writeArchive(draft, watcher, (add) => addAll(add, storage, snapshot, createdAt, watcher));
    });
    await rename(draft, manifest.lostFiles.length > 0 ? pathIfIncomplete : path);
    await flush(dirname(path));
    return manifest;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export function describeLoss({ lostFiles }: Manifest) {
  if (lostFiles.length === 0) return undefined;
  const count = lostFiles.length === 1 ? 'one stored file was' : `${lostFiles.length} stored files were`;
  return `The backup is incomplete, because ${count} missing or damaged. The first is ${lostFiles[0]}.`;
}
