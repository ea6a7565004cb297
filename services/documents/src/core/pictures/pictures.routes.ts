import { pipeline } from 'node:stream/promises';
import { ApiError, getPicturePath } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createFileStore } from '../files/files.store';
import { createUploads } from '../files/uploads';
import type { Storage } from '../storage/storage.types';

type PictureRoutes =
  'POST /api/admin/profile-images/upload-url' | 'POST /api/admin/profile-images' | 'GET /pictures/:key';

export function pictureHandlers(runtime: Runtime, storage: Storage): Handlers<PictureRoutes> {
  const files = createFileStore(runtime.database);
  const uploads = createUploads(runtime);

  return {
    'POST /api/admin/profile-images/upload-url': ({ body }) => uploads.issue('picture', body),

    'POST /api/admin/profile-images': async ({ body }) => {
      const { key } = await uploads.finished('picture', 'uploadURL', body.uploadURL);
      return { profileImagePath: getPicturePath(key) };
    },

    'GET /pictures/:key': async ({ caller, params, request, response }) => {
      const file = await files.find(params.key);
      // A document has a key too, and may be for the board only.
      if (file?.kind !== 'picture' || file.storedAt === null) throw new ApiError(404, 'Picture not found');
      const { isInBin } = await runtime.services.as(caller)('GET /internal/board-pictures/:key', { params });
      if (isInBin) throw new ApiError(404, 'Picture not found');

      // A new picture gets a new address, so a browser never has to ask again.
      response.set({ ETag: `"${file.sha256}"`, 'Cache-Control': 'public, max-age=31536000, immutable' });
      if (request.fresh) return void response.status(304).end();
      const bytes = request.method === 'HEAD' ? [] : await storage.read(file.key);
      response.writeHead(200, { 'Content-Type': file.mimeType, 'Content-Length': file.size });
      await pipeline(bytes, response);
    },
  };
}
