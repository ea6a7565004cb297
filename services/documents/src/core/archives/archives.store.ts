import { ApiError, archiveTooLarge, MAX_ARCHIVE_BYTES } from '@cairn/contracts';
import { write, type Caller, type Database } from '@cairn/runtime';
import type { SpooledFile } from '../files/spool';
import type { Storage } from '../storage/storage.types';

interface ArchiveRow {
  id: string;
  fileName: string;
  isComplete: boolean;
}

export interface PartRow {
  number: number;
  size: number;
  /** Null until the bytes are stored. The row is written first, so the sweep can clean up after a crash. */
  etag: string | null;
}

export const uploadNotFound = () => new ApiError(404, 'Upload not found');

/**
 * Each part is an object of its own in storage, so any replica can take any part, on disk as in S3.
 * Parts are not among the site's files, so backups leave them out.
 */
export function createArchiveStore(database: Database, storage: Storage) {
  const archives = (on = database) => on('documents.archives');
  const parts = (archiveId: string, on = database) => on('documents.archive_parts').where({ archiveId });
  const listParts = (id: string) => parts(id).orderBy('number').select<PartRow[]>();
  const getPartKey = (id: string, number: number) => `${id}-${number}`;

  async function removeParts(id: string, unwanted: PartRow[]) {
    for (const { number } of unwanted) {
      await storage.remove(getPartKey(id, number));
      await parts(id).where({ number }).delete();
    }
  }

  /** The archive's row is locked meanwhile, so parts that arrive together cannot pass the limit. */
  const reservePart = ({ id, fileName }: ArchiveRow, number: number, size: number) =>
    database.transaction(async (transaction) => {
      const touched = archives(transaction)
        .where({ id, isComplete: false })
        .update({ touchedAt: new Date() });
      if ((await touched) === 0) throw new ApiError(409, 'This upload has already ended');
      const others = await parts(id, transaction).whereNot({ number }).pluck<number[]>('size');
      if (others.reduce((sum, each) => sum + each, size) > MAX_ARCHIVE_BYTES)
        throw new ApiError(413, archiveTooLarge(fileName));
      await transaction('documents.archive_parts')
        .insert({ archiveId: id, number, size, etag: null })
        .onConflict(['archiveId', 'number'])
        .merge();
    });

  return {
    listParts,
    getPartKey,

    begin: (caller: Caller, fileName: string) =>
      write(database, caller, async ({ transaction }) => {
        const [row] = (await archives(transaction).insert({ fileName }, '*')) as [ArchiveRow];
        return row;
      }),

    find: async (id: string) => (await archives().where({ id }).first()) as ArchiveRow | undefined,

    /** Replaces any earlier part with this number, and returns its ETag. */
    async keepPart(archive: ArchiveRow, number: number, { path, size, sha256 }: SpooledFile) {
      const [key, etag] = [getPartKey(archive.id, number), `"${sha256}"`];
      await reservePart(archive, number, size);
      await storage.put(key, { path, size, mimeType: 'application/octet-stream' });
      if (await parts(archive.id).where({ number }).update({ etag, size })) return etag;
      await storage.remove(key);
      throw uploadNotFound();
    },

    async complete(id: string, unwanted: PartRow[]) {
      await removeParts(id, unwanted);
      await archives().where({ id }).update({ isComplete: true, touchedAt: new Date() });
    },

    async remove(id: string) {
      await removeParts(id, await listParts(id));
      await archives().where({ id }).delete();
    },

    untouchedFor: (milliseconds: number) =>
      archives()
        .where('touchedAt', '<', new Date(Date.now() - milliseconds))
        .pluck<string[]>('id'),
  };
}
