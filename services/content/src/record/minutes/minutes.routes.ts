import { createHash } from 'node:crypto';
import type { minutesRoutes, Proceedings } from '@cairn/contracts';
import { formatDisposition, type Caller, type Handlers, type Runtime } from '@cairn/runtime';
import { visibleEvents } from '../../calendar';
import { getSettings, loadAttachments } from '../../core';
import { meetingDocuments } from '../meetings/meetings.documents';
import { createMeetingStore, type MeetingRow } from '../meetings/meetings.store';
import { presentMotion } from '../motions/motions.presenter';
import { createMotionStore } from '../motions/motions.store';
import { presentAmendment, presentRedaction } from './minutes.presenter';
import { createMinutesStore } from './minutes.store';
import type { PdfCache } from './pdf/pdf-cache';

export function minutesHandlers({ database }: Runtime, pdfs: PdfCache): Handlers<keyof typeof minutesRoutes> {
  const meetings = createMeetingStore(database);
  const motions = createMotionStore(database);
  const minutes = createMinutesStore(database);

  async function loadProceedings(caller: Caller, { id, eventId }: MeetingRow): Promise<Proceedings> {
    const [moved, amended, redacted, event] = await Promise.all([
      motions.ofMeeting(caller, id),
      minutes.listAmendments(caller, id),
      minutes.listRedactions(caller, id),
      eventId && visibleEvents(database).where({ id: eventId }).first<{ id: string } | undefined>('id'),
    ]);
    return {
      motions: moved.map(presentMotion),
      amendments: amended.map(presentAmendment),
      redactions: redacted.map(presentRedaction),
      eventId: event ? eventId : null,
    };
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
      const hash = createHash('sha256').update(JSON.stringify(context)).digest('base64url');
      response.set({ ETag: `W/"${hash}"`, 'Cache-Control': 'private, no-cache' });
      if (request.fresh) return void response.status(304).end();

      const pdf = await pdfs.get(hash, context, () => !response.destroyed);
      if (!pdf) return;
      const name = `${note.meetingDate} ${[...note.title].slice(0, 80).join('')}.pdf`;
      response.type('pdf').set('Content-Disposition', formatDisposition('inline', name)).send(pdf);
    },

    'GET /api/withdrawn-minutes': ({ query }) => minutes.withdrawn(query),

    'POST /api/admin/meeting-notes/:id/amendments': async ({ caller, params, body }) =>
      presentAmendment(await minutes.amend(caller, params.id, body)),

    'POST /api/admin/meeting-notes/:id/withdrawal': async ({ caller, params, body }) =>
      presentRedaction(await minutes.withdraw(caller, params.id, body.reason)),
  };
}
