import { open } from 'node:fs/promises';

/** Makes a file's bytes, or a folder's names, outlast a power cut. */
export async function flush(path: string) {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export function ignoreMissingFile(error: NodeJS.ErrnoException) {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}
