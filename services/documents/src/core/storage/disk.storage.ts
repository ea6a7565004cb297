import { copyFile, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { flush, noneIfAbsent } from './disk';
import type { Storage } from './storage.types';

export function createDiskStorage(folder: string): Storage {
  const pathOf = (key: string) => join(folder, key);
  const partOf = (key: string) => join(folder, `${key}.part`);

  return {
    async put(key, { path }) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        // A rename cannot cross disks, and the folder may be mounted from another one.
        await rename(path, partOf(key)).catch(() => copyFile(path, partOf(key)));
        await flush(partOf(key));
        await rename(partOf(key), pathOf(key));
      } catch (error) {
        await rm(partOf(key), { force: true });
        throw error;
      }
      await flush(folder);
    },

    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),

    sizeOf: async (key) => (await stat(pathOf(key)).catch(noneIfAbsent))?.size,

    async remove(key) {
      await Promise.all([pathOf(key), partOf(key)].map((path) => rm(path, { force: true })));
      return { areVersionsLeft: false };
    },
  };
}
