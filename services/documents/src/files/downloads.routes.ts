import { pipeline } from 'node:stream/promises';
import { ApiError, type AttachedDocument } from '@cairn/contracts';
import { dispositionOf, type Handlers, type Runtime } from '@cairn/runtime';
import type { Request, Response } from 'express';
import type { Storage } from '../storage/storage.types';
import { createFileStore } from './files.store';

const OPENS_IN_TAB = /^(application\/pdf|image\/(jpeg|png|gif|bmp))$/;

function presentationOf(mimeType: string, name: string) {
  const opensInTab = OPENS_IN_TAB.test(mimeType);
  return {
    'Content-Type': mimeType,
    'Content-Disposition': dispositionOf(opensInTab ? 'inline' : 'attachment', name),
    // Browsers' PDF viewers do not run in a sandbox.
    'Content-Security-Policy': opensInTab ? "frame-ancestors 'none'" : "default-src 'none'; sandbox",
  };
}

/** One range lets a broken download resume. For anything else the whole file is a valid answer. */
function rangeOf(request: Request, size: number, etag: string) {
  const ranges = (request.get('If-Range') ?? etag) === etag && request.range(size, { combine: true });
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

export function downloadHandlers(
  { database, services }: Runtime,
  storage: Storage,
): Handlers<'GET /documents/:key' | 'GET /api/meeting-notes/documents/:docId'> {
  const files = createFileStore(database);

  async function send(document: AttachedDocument, request: Request, response: Response) {
    const file = await files.find(document.objectPath);
    if (!file?.storedAt) throw new ApiError(404, 'Document not found');

    const etag = `"${file.sha256}"`;
    response.set({ ETag: etag, 'Cache-Control': 'private, no-cache', 'Accept-Ranges': 'bytes' });
    if (request.fresh) return void response.status(304).end();

    const range = rangeOf(request, file.size, etag);
    const bytes = request.method === 'HEAD' ? [] : await storage.read(file.key, range);
    response.writeHead(range ? 206 : 200, {
      ...presentationOf(file.mimeType, document.originalName),
      'Content-Length': range ? range.end - range.start + 1 : file.size,
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${file.size}` }),
    });
    await pipeline(bytes, response);
  }

  // Content decides who may have a file, each time. If it cannot answer, nobody may.
  return {
    'GET /documents/:key': async ({ caller, params, request, response }) =>
      send(await services.as(caller)('GET /internal/documents/by-file/:key', { params }), request, response),

    'GET /api/meeting-notes/documents/:docId': async ({ caller, params, request, response }) =>
      send(
        await services.as(caller)('GET /internal/documents/of-meetings/:docId', { params }),
        request,
        response,
      ),
  };
}
