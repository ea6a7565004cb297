import { ApiError, findDocumentExtension, fileTypeNotAllowed } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { preparePicture } from '../pictures/prepare-picture';
import type { Storage } from '../storage/storage.types';
import { explainDiskError } from '../files/disk-errors';
import { readMimeType } from '../files/file-types';
import { createFileStore } from '../files/files.store';
import { createSpool, type SpooledFile } from '../files/spool';
import { alreadyUsed, createUploads } from '../files/uploads';

type UploadRoutes = 'POST /internal/uploads' | 'PUT /api/uploads/:key' | 'GET /internal/uploads/finished';

export function uploadHandlers(runtime: Runtime, storage: Storage): Handlers<UploadRoutes> {
  const files = createFileStore(runtime.database);
  const uploads = createUploads(runtime);
  const spool = createSpool(runtime.config.dataDir);

  return {
    'POST /internal/uploads': async ({ body }) => {
      const notAllowed = fileTypeNotAllowed(body.fileName);
      if (!findDocumentExtension(body.fileName))
        throw new ApiError(415, notAllowed, { fileName: notAllowed });
      return uploads.issue('document', body);
    },

    'PUT /api/uploads/:key': async ({ params: { key }, query, request }) => {
      const upload = await uploads.waiting(key, query.token);

      async function keep({ path, ...received }: SpooledFile) {
        const facts =
          upload.kind === 'picture'
            ? await preparePicture(path, upload.fileName, upload.use ?? 'portrait')
            : { ...received, mimeType: await readMimeType(path, upload.fileName) };
        if (!(await files.claim(key))) throw alreadyUsed();
        try {
          await storage.put(key, { path, ...facts });
          await files.markStored(key, facts);
        } catch (error) {
          await files.release(key);
          throw error;
        }
      }

      await spool.receive(request, upload, keep).catch(explainDiskError(upload.fileName));
      return { objectPath: key };
    },

    'GET /internal/uploads/finished': async ({ query }) => {
      const file = await uploads.finished('document', 'objectPath', query.objectPath);
      return { key: file.key, fileName: file.fileName, size: file.size, mimeType: file.mimeType };
    },
  };
}
