import { open } from 'node:fs/promises';

/** Syncs a file or folder to disk, so that it survives a power failure. */
export async function flush(path: string) {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export function ignoreMissingFile(error: NodeJS.ErrnoException) {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}
