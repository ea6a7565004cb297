import { randomUUID } from 'node:crypto';
import { mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { check, type Config, type Verdict } from '@cairn/runtime';
import type { Storage } from './storage.types';

const MB = 1024 * 1024;
/** Below this, one batch of uploads fills the disk. */
const NEARLY_FULL = 250 * MB;
const LOW = 1024 * MB;
const MAKE_ROOM = 'Free some space on the disk of DATA_DIR, or move older backups off it.';

const BROKEN = { state: 'failure', summary: 'Documents and pictures cannot be stored right now.' } as const;
const ON_DISK = 'Check that DATA_DIR has room, and that the user who runs Cairn may write to it.';
const IN_BUCKET = 'Check the S3_ settings, and that the key may put, get and delete objects in the bucket.';

const KEEPS_VERSIONS: Verdict = {
  state: 'warning',
  summary: 'Storage keeps its own copies of files that were deleted or redacted. Residents cannot see them.',
  cure: 'The bucket keeps versions. Give the key s3:ListBucketVersions and s3:DeleteObjectVersion, and delete the versions that are already left.',
};

function toVerdict(free: number, areVersionsLeft: boolean): Verdict {
  if (free < NEARLY_FULL) {
    return { state: 'failure', summary: 'The disk is all but full. Saving will soon fail.', cure: MAKE_ROOM };
  }
  if (areVersionsLeft) return KEEPS_VERSIONS;
  if (free < LOW) return { state: 'warning', summary: 'The disk is getting full.', cure: MAKE_ROOM };
  return { state: 'ok', summary: 'Documents and pictures can be stored, and there is room for more.' };
}

/** Writes, reads and deletes a small file, as an upload would. */
async function roundTrip(storage: Storage, incoming: string) {
  const key = `check-${randomUUID()}`;
  const path = join(incoming, key);
  await mkdir(incoming, { recursive: true, mode: 0o700 });
  try {
    await writeFile(path, key);
    await storage.put(key, { path, size: key.length, mimeType: 'text/plain' });
    const copy = await storage
      .read(key)
      .then(text)
      .catch(async (error: unknown) => {
        await storage.remove(key);
        throw error;
      });
    const removal = await storage.remove(key);
    if (copy !== key) throw new Error('A file came back changed');
    return removal;
  } finally {
    await rm(path, { force: true });
  }
}

export const checkStorage = ({ s3, dataDir }: Config, storage: Storage) =>
  check('storage', { ...BROKEN, cure: s3 ? `${IN_BUCKET} ${ON_DISK}` : ON_DISK }, async () => {
    const { areVersionsLeft } = await roundTrip(storage, join(dataDir, 'incoming'));
    const disks = await Promise.all(
      [dataDir, ...(s3 ? [] : [join(dataDir, 'files')])].map((path) => statfs(path)),
    );
    const free = Math.min(...disks.map(({ bavail, bsize }) => bavail * bsize));
    const room = free < LOW ? `${Math.floor(free / MB)} MB` : `${(free / 1024 / MB).toFixed(1)} GB`;
    const place = s3 ? `the bucket ${s3.bucket}` : dataDir;
    return {
      ...toVerdict(free, areVersionsLeft),
      detail: `Wrote, read and deleted a file in ${place}. The disk has ${room} free.`,
    };
  });
