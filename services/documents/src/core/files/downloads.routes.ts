import { ApiError, type AttachedDocument } from '@cairn/contracts';
import { formatDisposition, type Handlers, type Runtime } from '@cairn/runtime';
import type { Request, Response } from 'express';
import type { Storage } from '../storage/storage.types';
import { createFileStore } from './files.store';
import { sendBytes } from './send-bytes';

const OPENS_IN_TAB = /^(application\/pdf|image\/(jpeg|png|gif|bmp))$/;

function getDownloadHeaders(mimeType: string, name: string) {
  const opensInTab = OPENS_IN_TAB.test(mimeType);
  return {
    'Content-Type': mimeType,
    'Content-Disposition': formatDisposition(opensInTab ? 'inline' : 'attachment', name),
    // Browsers' PDF viewers do not run in a sandbox.
    'Content-Security-Policy': opensInTab ? "frame-ancestors 'none'" : "default-src 'none'; sandbox",
  };
}

export function downloadHandlers(
  { database, services }: Runtime,
  storage: Storage,
): Handlers<
  | 'GET /documents/:key'
  | 'GET /api/meeting-notes/documents/:docId'
  | 'GET /api/admin/minutes-import/files/:id'
> {
  const files = createFileStore(database);

  async function send(
    document: Pick<AttachedDocument, 'objectPath' | 'originalName'>,
    request: Request,
    response: Response,
  ) {
    const file = await files.find(document.objectPath);
    if (!file?.storedAt) throw new ApiError(404, 'Document not found');

    response.set('Cache-Control', 'private, no-cache');
    await sendBytes(request, response, {
      size: file.size,
      etag: `"${file.sha256}"`,
      headers: getDownloadHeaders(file.mimeType, document.originalName),
      read: (range) => storage.read(file.key, range),
    });
  }

  // Content authorizes every download. If it is unavailable, the download fails.
  return {
    'GET /documents/:key': async ({ caller, params, request, response }) =>
      send(await services.as(caller)('GET /internal/documents/by-file/:key', { params }), request, response),

    'GET /api/meeting-notes/documents/:docId': async ({ caller, params, request, response }) =>
      send(
        await services.as(caller)('GET /internal/documents/of-meetings/:docId', { params }),
        request,
        response,
      ),

    'GET /api/admin/minutes-import/files/:id': async ({ caller, params, request, response }) =>
      send(
        await services.as(caller)('GET /internal/minutes-import/files/:id', { params }),
        request,
        response,
      ),
  };
}
