import {
  ApiError,
  archiveTooLarge,
  badInput,
  MAX_ARCHIVE_BYTES,
  MAX_PARTS,
  MIN_PART_BYTES,
  type ArchivePart,
  type archiveRoutes,
} from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { explainDiskError } from '../files/disk-errors';
import { createSpool } from '../files/spool';
import { createUploads } from '../files/uploads';
import type { Storage } from '../storage/storage.types';
import { createArchiveStore, uploadNotFound, type PartRow } from './archives.store';

function parsePartNumber(partNumber: string) {
  if (/^[1-9]\d*$/.test(partNumber) && Number(partNumber) <= MAX_PARTS) return Number(partNumber);
  throw badInput({ partNumber: `partNumber must be a whole number from 1 to ${MAX_PARTS}` });
}

const unquoted = (etag: string) => etag.replaceAll('"', '');

function validateParts(listed: ArchivePart[], stored: PartRow[]) {
  const byNumber = new Map(stored.map((part) => [part.number, part]));
  const refuse = (message: string) => badInput({ parts: message });
  for (const [index, { PartNumber, ETag }] of listed
    .toSorted((a, b) => a.PartNumber - b.PartNumber)
    .entries()) {
    const part = byNumber.get(PartNumber);
    if (PartNumber !== index + 1)
      throw refuse('Parts must be numbered from 1, with none missing or repeated');
    if (!part?.etag) throw refuse(`Part ${PartNumber} has not arrived`);
    if (unquoted(part.etag) !== unquoted(ETag)) throw refuse(`Part ${PartNumber} has another ETag`);
    if (part.size < MIN_PART_BYTES && PartNumber < listed.length)
      throw refuse(`Part ${PartNumber} is too small. Each part but the last must have at least 5 MB`);
  }
}

export function archiveHandlers(runtime: Runtime, storage: Storage): Handlers<keyof typeof archiveRoutes> {
  const archives = createArchiveStore(runtime.database, storage);
  const spool = createSpool(runtime.config.dataDir);

  async function getArchive(uploadId: string) {
    const archive = await archives.find(uploadId);
    if (!archive) throw uploadNotFound();
    return archive;
  }

  return {
    'POST /api/admin/s3/multipart': async ({ caller, body: { filename, size = 0 } }) => {
      if (size > MAX_ARCHIVE_BYTES) throw new ApiError(413, archiveTooLarge(filename));
      const { id } = await archives.begin(caller, filename);
      return { uploadId: id, key: id };
    },

    'GET /api/admin/s3/multipart/:uploadId': async ({ params }) => {
      const parts = await archives.listParts((await getArchive(params.uploadId)).id);
      return parts.flatMap(({ number, size, etag }) =>
        etag ? { PartNumber: number, Size: size, ETag: etag } : [],
      );
    },

    'GET /api/admin/s3/multipart/:uploadId/:partNumber': async ({ params }) => {
      const { id } = await getArchive(params.uploadId);
      return {
        url: `${runtime.config.publicUrl}/api/admin/s3/multipart/${id}/${parsePartNumber(params.partNumber)}`,
      };
    },

    'PUT /api/admin/s3/multipart/:uploadId/:partNumber': async ({ params, request, response }) => {
      const archive = await getArchive(params.uploadId);
      const number = parsePartNumber(params.partNumber);
      const fileName = `Part ${number} of ${archive.fileName}`;
      const ETag = await spool
        .receive(request, { kind: 'document', fileName }, (file) => archives.keepPart(archive, number, file))
        .catch(explainDiskError(archive.fileName));
      response.set({ ETag });
      return { ETag };
    },

    // Idempotent, since a browser may retry after losing the response.
    'POST /api/admin/s3/multipart/:uploadId/complete': async ({ params, body: { parts } }) => {
      const { id, isComplete } = await getArchive(params.uploadId);
      const stored = await archives.listParts(id);
      validateParts(parts, stored);
      if (!isComplete) await archives.complete(id, stored.slice(parts.length));
      return { location: id };
    },

    'DELETE /api/admin/s3/multipart/:uploadId': async ({ params }) =>
      archives.remove((await getArchive(params.uploadId)).id),

    'GET /api/admin/s3/params': async ({ query: { filename, size } }) => {
      const address = await createUploads(runtime).issue('document', { fileName: filename, fileSize: size });
      return { method: 'PUT', url: address.uploadURL, fields: {} };
    },
  };
}
