import { SetupError } from '@cairn/runtime';

const notWritable = 'this user may not write to all of it. Run as its owner, change its owner';
const notAFolder = 'a file is in the way of a folder. Move that file';

const advice: Record<string, string> = {
  EACCES: notWritable,
  EPERM: notWritable,
  EEXIST: notAFolder,
  ENOTDIR: notAFolder,
  ENOSPC: 'its disk is full. Make room',
  EROFS: 'its disk is read-only. Make it writable',
  ENAMETOOLONG: 'its path is too long. Shorten it',
};

/** Turns file errors that an operator can fix into a SetupError. Others pass through. */
export function dataFolderError(dataDir: string, error: unknown): unknown {
  const problem = advice[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
  if (!problem) return error;
  return new SetupError(`The data folder ${dataDir} cannot be used: ${problem}, or set another DATA_DIR.`);
}
