import { mkdir } from 'node:fs/promises';
import { SetupError } from '@cairn/runtime';
import { dataFolderError } from './data-folder-error';
import { tryLock } from './folder-lock';

/** Creates the data folder and keeps other sites out of it until the returned function is called. */
export async function lockDataDir(
  dataDir: string,
  cure = 'Stop it, or set another DATA_DIR.',
): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const attempt = await tryLock(dataDir);
    if ('release' in attempt) return attempt.release;
    throw new SetupError(`Another Cairn (process ${attempt.heldBy}) is already using ${dataDir}. ${cure}`);
  } catch (error) {
    throw dataFolderError(dataDir, error);
  }
}
