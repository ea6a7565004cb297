import { mkdtemp, readdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findClaimOwner, makeClaim } from './claim';

type Attempt = { release: () => Promise<void> } | { heldBy: number };

/**
 * The lock is a folder with one file in it, named after its holder. Renaming onto a folder succeeds only
 * while it is missing or empty, so of several processes that clear a dead holder exactly one gets in.
 */
export async function tryLock(folder: string): Promise<Attempt> {
  const lock = join(folder, 'lock');
  const claim = await makeClaim(process.pid, folder);
  if (!claim) throw new Error('This system does not say when a process started.');

  const draft = await mkdtemp(`${lock}-`);
  try {
    await writeFile(join(draft, claim), '');
    while (!(await tryRename(draft, lock))) {
      for (const other of await readdir(lock).catch(emptyIfMissing)) {
        const heldBy = await findClaimOwner(other, folder);
        if (heldBy) return { heldBy };
        await rm(join(lock, other), { recursive: true, force: true });
      }
    }
  } finally {
    await rm(draft, { recursive: true, force: true });
  }

  let released: Promise<void> | undefined;
  const release = async () => {
    await rm(join(lock, claim), { force: true });
    // Fails harmlessly when the next holder has already taken the lock.
    await rmdir(lock).catch(() => {});
  };
  return { release: () => (released ??= release()) };
}

/** The process that holds the lock, found without touching it. */
export async function findLockHolder(folder: string) {
  const [claim] = await readdir(join(folder, 'lock')).catch(() => []);
  return claim ? findClaimOwner(claim, folder) : undefined;
}

async function tryRename(draft: string, lock: string): Promise<boolean> {
  try {
    await rename(draft, lock);
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOTEMPTY' || code === 'EEXIST') return false;
    throw error;
  }
}

function emptyIfMissing(error: NodeJS.ErrnoException): string[] {
  if (error.code === 'ENOENT') return [];
  throw error;
}
