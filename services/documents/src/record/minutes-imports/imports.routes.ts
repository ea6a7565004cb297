import { badInput, isZip } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createArchiveStore } from '../../core/archives/archives.store';
import { createFileStore } from '../../core/files/files.store';
import { createUploads } from '../../core/files/uploads';
import type { Storage } from '../../core/storage/storage.types';

type ImportRoutes = 'GET /internal/uploads/to-import' | 'POST /internal/uploads/by-content';

export function importHandlers(runtime: Runtime, storage: Storage): Handlers<ImportRoutes> {
  const archives = createArchiveStore(runtime.database, storage);
  const files = createFileStore(runtime.database);
  const uploads = createUploads(runtime);

  return {
    'GET /internal/uploads/to-import': async ({ query: { objectPath } }) => {
      const archive = await archives.find(objectPath);
      if (archive?.isComplete) return { key: archive.id, fileName: archive.fileName };
      if (archive) throw badInput({ objectPath: 'That upload has not been completed' });
      const { key, fileName, size, mimeType, sha256 } = await uploads.finished(
        'document',
        'objectPath',
        objectPath,
      );
      return { key, fileName, file: isZip(fileName) ? undefined : { key, size, mimeType, sha256 } };
    },

    'POST /internal/uploads/by-content': ({ body }) => files.withHashes(body.hashes),
  };
}
