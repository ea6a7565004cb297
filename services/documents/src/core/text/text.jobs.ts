import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Jobs, Runtime } from '@cairn/runtime';
import { createFileStore } from '../files/files.store';
import type { Storage } from '../storage/storage.types';
import { canReadScans, problemOfType, readText } from './read-text';

export function textJobs({ database, services }: Runtime, storage: Storage): Jobs {
  const files = createFileStore(database);

  async function readStored(key: string, mimeType: string) {
    const folder = await mkdtemp(join(tmpdir(), 'cairn-reading-'));
    try {
      await pipeline(await storage.read(key), createWriteStream(join(folder, 'file')));
      return await readText(join(folder, 'file'), mimeType);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    async 'file.read'({ recordId }, caller) {
      const file = await files.find(recordId ?? '');
      if (!file?.storedAt) return;
      const body = problemOfType(file.mimeType) ?? (await readStored(file.key, file.mimeType));
      await services.as(caller)('PUT /internal/document-texts/:objectPath', {
        params: { objectPath: file.key },
        body,
      });
    },

    // Scans uploaded before Tesseract was installed are read within the hour.
    async 'files.sweep'(_, caller) {
      if (await canReadScans()) await services.as(caller)('POST /internal/document-texts/read-scans');
    },
  };
}
