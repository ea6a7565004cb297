import type { minutesRoutes, Proceedings } from '@cairn/contracts';
import { listPhotos, parseMarkdown } from '@cairn/contracts/markdown';
import { readPhoto, type Caller, type Handlers, type Runtime } from '@cairn/runtime';
import { visibleEvents } from '../../calendar';
import { getSettings, loadAttachments } from '../../core';
import { meetingDocuments } from '../meetings/meetings.documents';
import { createMeetingStore, type MeetingRow } from '../meetings/meetings.store';
import { presentMotion } from '../motions/motions.presenter';
import { createMotionStore } from '../motions/motions.store';
import { presentAmendment, presentRedaction } from './minutes.presenter';
import { createMinutesStore } from './minutes.store';
import type { PdfCache } from './pdf/pdf-cache';
import { sendPdf } from './pdf/send-pdf';

/** So that a PDF fits in the cache. Any more show their descriptions. */
const MAX_PDF_PHOTOS = 60;

export function minutesHandlers(
  { config, database, services }: Runtime,
  pdfs: PdfCache,
): Handlers<keyof typeof minutesRoutes> {
  const meetings = createMeetingStore(database);
  const motions = createMotionStore(database);
  const minutes = createMinutesStore(database);

  async function loadProceedings(caller: Caller, { id, eventId }: MeetingRow): Promise<Proceedings> {
    const [moved, amended, redacted, event] = await Promise.all([
      motions.ofMeeting(caller, id),
      minutes.listAmendments(caller, id),
      minutes.listRedactions(caller, id),
      eventId &&
        visibleEvents(database, caller).where({ id: eventId }).first<{ id: string } | undefined>('id'),
    ]);
    return {
      motions: moved.map(presentMotion),
      amendments: amended.map(presentAmendment),
      redactions: redacted.map(presentRedaction),
      eventId: event ? eventId : null,
    };
  }

  async function loadFormattedText({ content, format }: MeetingRow) {
    if (format !== 'markdown') return undefined;
    const blocks = parseMarkdown(content);
    const photos = new Map<string, Buffer | undefined>();
    for (const path of [...new Set(listPhotos(blocks))].slice(0, MAX_PDF_PHOTOS))
      photos.set(path, await readPhoto(services, path));
    return { blocks, photos, siteUrl: config.publicUrl };
  }

  return {
    'GET /api/meeting-notes/:id/proceedings': async ({ caller, params }) =>
      loadProceedings(caller, await meetings.get(caller, params.id)),

    'GET /api/meeting-notes/:id/pdf': async ({ caller, params, request, response }) => {
      const note = await meetings.get(caller, params.id);
      const [proceedings, settings, documentsOf] = await Promise.all([
        loadProceedings(caller, note),
        getSettings(database),
        loadAttachments(database, caller, meetingDocuments, [note]),
      ]);
      const context = {
        ...proceedings,
        note,
        files: documentsOf(note).map(({ originalName }) => originalName),
        association: settings.name,
      };
      const name = `${note.meetingDate} ${[...note.title].slice(0, 80).join('')}.pdf`;
      const load = async () => ({ ...context, formatted: await loadFormattedText(note) });
      await sendPdf(pdfs, request, response, { name, contents: context, load });
    },

    'GET /api/withdrawn-minutes': ({ caller, query }) => minutes.withdrawn(caller, query),

    'POST /api/admin/meeting-notes/:id/amendments': async ({ caller, params, body }) =>
      presentAmendment(await minutes.amend(caller, params.id, body)),

    'POST /api/admin/meeting-notes/:id/withdrawal': async ({ caller, params, body }) =>
      presentRedaction(await minutes.withdraw(caller, params.id, body.reason)),
  };
}
