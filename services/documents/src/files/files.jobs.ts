import type { Jobs, Runtime } from '@cairn/runtime';
import type { Storage } from '../storage/storage.types';
import { createFileStore } from './files.store';
import { TIME_TO_SWEEP } from './lifetimes';
import { createSpool } from './spool';

const BATCH = 500;

export function fileJobs({ config, database, services, log }: Runtime, storage: Storage): Jobs {
  const files = createFileStore(database);

  return {
    // It walks this site's own rows, never the folder or bucket, which may hold other things.
    'files.sweep': async (_, caller) => {
      await createSpool(config.dataDir).removeOlderThan(TIME_TO_SWEEP);
      let afterKey: string | undefined = '';
      while (afterKey !== undefined) {
        const keys: string[] = await files.keysOlderThan('document', TIME_TO_SWEEP, afterKey, BATCH);
        for (const key of await services.as(caller)('POST /internal/documents/unrecorded', {
          body: { keys },
        })) {
          await storage.remove(key);
          await files.remove(key);
          log.info({ key }, 'Removed a file that no record refers to');
        }
        afterKey = keys[BATCH - 1];
      }
    },
  };
}
