import { getPicturePath, type Api } from '@cairn/contracts';
import { withLockIfFree, type Jobs, type Runtime } from '@cairn/runtime';
import type { Storage } from '../storage/storage.types';
import { createFileStore, type FileKind } from './files.store';
import { TIME_TO_SWEEP } from './lifetimes';
import { createSpool } from './spool';

const BATCH = 500;

const findUnrecorded = (api: Api, keys: string[]) =>
  api('POST /internal/documents/unrecorded', { body: { keys } });

/** Finds the keys that no record refers to. If a service is unavailable, the job fails and deletes nothing. */
const UNUSED: Record<FileKind, (api: Api, keys: string[]) => Promise<string[]>> = {
  document: findUnrecorded,
  attachment: findUnrecorded,

  async picture(api, keys) {
    const [ofBoard, users] = await Promise.all([
      api('GET /internal/board-pictures'),
      api('GET /internal/users'),
    ]);
    const used = new Set([...ofBoard, ...users.map((user) => user.profileImageUrl)]);
    const others = keys.filter((key) => !used.has(getPicturePath(key)));
    return api('POST /internal/photos/unused', { body: { keys: others } });
  },
};

export function fileJobs({ config, database, services, log }: Runtime, storage: Storage): Jobs {
  const files = createFileStore(database);

  async function erase(key: string) {
    await storage.remove(key);
    await files.remove(key);
  }

  // Iterates over the site's own rows, never the folder or bucket, which may hold other files.
  async function sweep(kind: FileKind, api: Api) {
    let afterKey: string | undefined = '';
    while (afterKey !== undefined) {
      const keys: string[] = await files.keysOlderThan(kind, TIME_TO_SWEEP, afterKey, BATCH);
      for (const key of await UNUSED[kind](api, keys)) {
        // Skipped during a backup, which may need the file. The next sweep removes it.
        await withLockIfFree(database, 'stored files', async () => {
          await erase(key);
          log.info({ key }, 'Removed a file that no record refers to');
        });
      }
      afterKey = keys[BATCH - 1];
    }
  }

  return {
    // Erases a redacted or deleted file at once. During a backup, the job fails and is retried.
    'file.erase': async ({ recordId }) => {
      const key = recordId as string;
      await withLockIfFree(database, 'stored files', () => erase(key));
      if (await files.find(key)) throw new Error('A backup is under way, so the file is still there');
    },

    'file.forget-name': async ({ recordId }) => void (await files.forgetName(recordId as string)),

    'files.sweep': async (_, caller) => {
      await createSpool(config.dataDir).removeAbandoned();
      for (const kind of Object.keys(UNUSED) as FileKind[]) await sweep(kind, services.as(caller));
    },
  };
}
