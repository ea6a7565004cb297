import type { PictureUse } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { PUT_DEADLINE_MS } from '../storage/storage.types';
import { TIME_TO_SWEEP_PHOTO } from './lifetimes';

export interface FileFacts {
  size: number;
  mimeType: string;
  sha256: string;
  /** Of a picture, in pixels. */
  width?: number;
  height?: number;
}

export type FileKind = 'document' | 'picture' | 'attachment';

interface Upload {
  key: string;
  kind: FileKind;
  /** What a picture is for, if not a portrait. */
  use: PictureUse | null;
  fileName: string;
  issuedAt: string;
  claimedAt: string | null;
}

/** The row is written before the bytes, so the sweep can clean up after a crash. */
export type FileRow = Upload & ({ storedAt: null } | ({ storedAt: string } & FileFacts));

const ago = (milliseconds: number) => new Date(Date.now() - milliseconds).toISOString();

export function createFileStore(database: Database) {
  const files = () => database('documents.files');

  return {
    async issue(kind: FileKind, fileName: string, use?: PictureUse) {
      const [row] = (await files().insert({ kind, fileName, use }, '*')) as [FileRow];
      return row;
    },

    find: async (key: string) => (await files().where({ key }).first()) as FileRow | undefined,

    /** Only one PUT may write a key. A claim outlives its PUT only when the process died. */
    async claim(key: string) {
      const claimed = await files()
        .where({ key, storedAt: null })
        .whereRaw('("claimedAt" is null or "claimedAt" < ?)', [ago(2 * PUT_DEADLINE_MS)])
        .update({ claimedAt: new Date() });
      return claimed === 1;
    },

    release: (key: string) => files().where({ key }).update({ claimedAt: null }),

    markStored: (key: string, facts: FileFacts) =>
      files()
        .where({ key })
        .update({ ...facts, storedAt: new Date() }),

    withHashes: (hashes: string[]) =>
      files()
        .whereRaw('sha256 = any(?)', [hashes])
        .select<{ key: string; sha256: string }[]>('key', 'sha256'),

    keysOlderThan: (kind: FileKind, age: number, afterKey: string, limit: number) =>
      files()
        .where({ kind })
        .where('issuedAt', '<', ago(age))
        .whereRaw(`(use is distinct from 'photo' or "issuedAt" < ?)`, [ago(TIME_TO_SWEEP_PHOTO)])
        .where('key', '>', afterKey)
        .orderBy('key')
        .limit(limit)
        .pluck<string[]>('key'),

    /** Replaces the name with "file", keeping the extension. The document's record has the real name. */
    forgetName: (key: string) =>
      files()
        .where({ key })
        .update({ fileName: database.raw(`regexp_replace("fileName", '^.*[.]', 'file.')`) }),

    remove: (key: string) => files().where({ key }).delete(),
  };
}
