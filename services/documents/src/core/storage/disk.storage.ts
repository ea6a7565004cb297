import { copyFile, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { flush, ignoreMissingFile } from './disk';
import type { Storage } from './storage.types';

export function createDiskStorage(folder: string): Storage {
  const getPath = (key: string) => join(folder, key);
  const getPartialPath = (key: string) => join(folder, `${key}.part`);

  return {
    async put(key, { path }) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        // A rename cannot cross disks, and the folder may be mounted from another one.
        await rename(path, getPartialPath(key)).catch(() => copyFile(path, getPartialPath(key)));
        await flush(getPartialPath(key));
        await rename(getPartialPath(key), getPath(key));
      } catch (error) {
        await rm(getPartialPath(key), { force: true });
        throw error;
      }
      await flush(folder);
    },

    read: async (key, range) => (await open(getPath(key))).createReadStream(range),

    getSize: async (key) => (await stat(getPath(key)).catch(ignoreMissingFile))?.size,

    async remove(key) {
      await Promise.all([getPath(key), getPartialPath(key)].map((path) => rm(path, { force: true })));
      return { areVersionsLeft: false };
    },
  };
}
