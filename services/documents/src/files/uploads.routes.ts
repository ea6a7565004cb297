import {
  ApiError,
  badInput,
  documentExtensionOf,
  fileTooLarge,
  fileTypeNotAllowed,
  MAX_FILE_BYTES,
} from '@cairn/contracts';
import { isSameSecret, sign, type Handlers, type Runtime } from '@cairn/runtime';
import type { Storage } from '../storage/storage.types';
import { readMimeType } from './file-types';
import { createFileStore, type FileRow } from './files.store';
import { TIME_TO_RECORD, TIME_TO_SEND } from './lifetimes';
import { createSpool } from './spool';

type UploadRoutes = 'POST /internal/uploads' | 'PUT /api/uploads/:key' | 'GET /internal/uploads/finished';

const ageOf = ({ issuedAt }: FileRow) => Date.now() - Date.parse(issuedAt);
const alreadyUsed = () => new ApiError(409, 'This upload address has already been used');

/** Takes the key itself, or the upload address with or without its host and query. */
const keyIn = (objectPath: string) =>
  /^(?:.*\/api\/uploads\/)?([\w-]+)(?:\?.*)?$/.exec(objectPath)?.[1] ?? '';

export function uploadHandlers({ config, database }: Runtime, storage: Storage): Handlers<UploadRoutes> {
  const files = createFileStore(database);
  const spool = createSpool(config.dataDir);
  const tokenFor = (key: string) => sign(config.secret, `upload ${key}`);

  return {
    'POST /internal/uploads': async ({ body: { fileName, fileSize = 0 } }) => {
      const refuse = (status: number, field: string, message: string) =>
        new ApiError(status, message, { [field]: message });
      if (!documentExtensionOf(fileName)) throw refuse(415, 'fileName', fileTypeNotAllowed(fileName));
      if (fileSize > MAX_FILE_BYTES) throw refuse(413, 'fileSize', fileTooLarge(fileName));
      const { key } = await files.issue(fileName);
      return { objectPath: key, uploadURL: `${config.publicUrl}/api/uploads/${key}?token=${tokenFor(key)}` };
    },

    'PUT /api/uploads/:key': async ({ params: { key }, request, response }) => {
      const { token } = request.query;
      const upload =
        typeof token === 'string' && isSameSecret(token, tokenFor(key)) && (await files.find(key));
      if (!upload) throw new ApiError(403, 'This upload address was not issued by the site');
      if (upload.storedAt) throw alreadyUsed();
      if (ageOf(upload) > TIME_TO_SEND)
        throw new ApiError(403, 'This upload address has expired. Please upload the file again');
      if (Number(request.get('Content-Length')) > MAX_FILE_BYTES)
        throw new ApiError(413, fileTooLarge(upload.fileName));

      await spool.receive(request, upload.fileName, async ({ path, size, sha256 }) => {
        const mimeType = await readMimeType(path, upload.fileName);
        if (!(await files.claim(key))) throw alreadyUsed();
        try {
          await storage.put(key, { path, size, mimeType });
          await files.markStored(key, { size, mimeType, sha256 });
        } catch (error) {
          await files.release(key);
          throw error;
        }
      });
      response.json({ objectPath: key });
    },

    'GET /internal/uploads/finished': async ({ query }) => {
      const file = await files.find(keyIn(query.objectPath));
      if (!file) throw badInput({ objectPath: 'objectPath is not an upload address that the site issued' });
      if (file.storedAt === null)
        throw badInput({ objectPath: 'No file has arrived at that upload address' });
      if (ageOf(file) > TIME_TO_RECORD)
        throw badInput({ objectPath: 'That upload has expired. Please upload the file again' });
      return { key: file.key, fileName: file.fileName, size: file.size, mimeType: file.mimeType };
    },
  };
}
