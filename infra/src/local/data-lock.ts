import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '@cairn/runtime';
import { dataFolderError } from './data-folder-error';
import { tryLock } from './folder-lock';

/** Root would leave files that the site's own user can no longer open. */
async function refuseRootInOthersSite(dataDir: string) {
  for (const name of process.geteuid?.() === 0 ? ['secret', 'files'] : []) {
    const { uid = 0 } = (await stat(join(dataDir, name)).catch(() => undefined)) ?? {};
    if (uid !== 0)
      throw new SetupError(
        `${dataDir} belongs to another user. Run this as that user, with sudo -u '#${uid}'.`,
      );
  }
}

/** Creates the data folder and keeps other sites out of it until the returned function is called. */
export async function lockDataDir(
  dataDir: string,
  cure = 'Stop it, or set another DATA_DIR.',
): Promise<() => Promise<void>> {
  await refuseRootInOthersSite(dataDir);
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const attempt = await tryLock(dataDir);
    if ('release' in attempt) return attempt.release;
    throw new SetupError(`Another Cairn (process ${attempt.heldBy}) is already using ${dataDir}. ${cure}`);
  } catch (error) {
    throw dataFolderError(dataDir, error);
  }
}
