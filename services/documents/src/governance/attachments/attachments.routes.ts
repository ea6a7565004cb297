import { parse } from 'node:path';
import {
  ApiError,
  safeFileName,
  findDocumentExtension,
  fileTypeNotAllowed,
  type attachmentRoutes,
} from '@cairn/contracts';
import { formatDisposition, type Handlers, type RoutesOf, type Runtime } from '@cairn/runtime';
import pLimit from 'p-limit';
import { explainDiskError } from '../../core/files/disk-errors';
import { identify, readMimeType } from '../../core/files/file-types';
import { createFileStore } from '../../core/files/files.store';
import { sendBytes } from '../../core/files/send-bytes';
import { createSpool, type SpooledFile } from '../../core/files/spool';
import { createUploads } from '../../core/files/uploads';
import { preparePicture } from '../../core/pictures/prepare-picture';
import type { Storage } from '../../core/storage/storage.types';
import { checkAllowance, identifySender, reserve } from './allowance';

/** Decoding takes memory, and anyone can ask for it. */
const oneAtATime = pLimit(1);

/** The bytes decide the type, and the name is given the ending to match. A photo is drawn again, without its location. */
async function prepare({ path, ...received }: SpooledFile, givenName: string, isHandler: boolean) {
  const { mime = '' } = (await identify(path)) ?? {};
  const stem = safeFileName(parse(givenName).name) || 'file';
  if (mime === 'application/pdf') return { fileName: `${stem}.pdf`, facts: { ...received, mimeType: mime } };
  if (!mime.startsWith('image/')) {
    // A handler may answer with a ledger or a form, as any document.
    const extension = isHandler && findDocumentExtension(givenName);
    if (!extension)
      throw new ApiError(
        415,
        isHandler ? fileTypeNotAllowed(givenName) : `${givenName} is not a photo or a PDF`,
      );
    return {
      fileName: `${stem}.${extension}`,
      facts: { ...received, mimeType: await readMimeType(path, givenName) },
    };
  }
  return {
    fileName: `${stem}.jpg`,
    facts: await oneAtATime(() => preparePicture(path, givenName, 'attachment')),
  };
}

export function attachmentHandlers(
  runtime: Runtime,
  storage: Storage,
): Handlers<keyof typeof attachmentRoutes & RoutesOf<'documents'>> {
  const { config, database, services } = runtime;
  const files = createFileStore(database);
  const uploads = createUploads(runtime);
  const spool = createSpool(config.dataDir);

  return {
    async 'POST /api/attachments'({ caller, query, request }) {
      const sender = identifySender(config.secret, caller);

      async function keep(spooled: SpooledFile) {
        const { fileName, facts } = await prepare(spooled, query.fileName, sender === null);
        const key = await reserve(database, sender, fileName, facts.size);
        await storage.put(key, { path: spooled.path, ...facts });
        await files.markStored(key, facts);
        return { key, fileName, size: facts.size, mimeType: facts.mimeType };
      }

      await checkAllowance(database, sender, 1);
      return spool
        .receive(request, { kind: 'attachment', ...query }, keep)
        .catch(explainDiskError(query.fileName));
    },

    async 'GET /internal/attachments/uploads/:key'({ params }) {
      const { key, fileName, size, mimeType } = await uploads.finished('attachment', 'files', params.key);
      return { key, fileName, size, mimeType };
    },

    async 'GET /api/attachments/:key'({ caller, params, query, request, response }) {
      const { key, fileName, size, mimeType } = await services.as(caller)('GET /internal/attachments/:key', {
        params,
        query,
      });
      response.set('Cache-Control', 'private, no-cache');
      await sendBytes(request, response, {
        size,
        etag: `"${key}"`,
        headers: {
          'Content-Type': mimeType,
          // A stranger's PDF is saved rather than opened as part of the site.
          'Content-Disposition': formatDisposition(
            mimeType === 'image/jpeg' ? 'inline' : 'attachment',
            fileName,
          ),
          ...(mimeType !== 'image/jpeg' && { 'Content-Security-Policy': "default-src 'none'; sandbox" }),
        },
        read: (range) => storage.read(key, range),
      });
    },
  };
}
