import type { redactionRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createPattern, type Kind } from '../../core';
import { createMeetingStore } from '../meetings/meetings.store';
import { presentRedaction } from '../minutes/minutes.presenter';
import type { PdfCache } from '../minutes/pdf/pdf-cache';
import { previewRedaction } from './places';
import { redactFile } from './redact-file';
import { redactWords } from './redact-words';

export function redactionHandlers(
  runtime: Runtime,
  kinds: Kind[],
  pdfs: PdfCache,
): Handlers<keyof typeof redactionRoutes> {
  const { database } = runtime;
  const meetings = createMeetingStore(database);

  return {
    'POST /api/admin/meeting-notes/:id/redactions/preview': async ({ caller, params, body }) => {
      await meetings.get(caller, params.id);
      return previewRedaction(database, kinds, createPattern(body.words));
    },

    'POST /api/admin/meeting-notes/:id/redactions': async ({ caller, params, body }) => {
      const redaction = await redactWords(runtime, kinds, caller, params.id, body);
      pdfs.clear();
      return presentRedaction(redaction);
    },

    'POST /api/admin/meeting-notes/:id/redactions/file': async ({ caller, params, body }) =>
      presentRedaction(await redactFile(runtime, caller, await meetings.get(caller, params.id), body)),
  };
}
