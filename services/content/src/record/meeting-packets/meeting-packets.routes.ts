import { buffer } from 'node:stream/consumers';
import {
  arrangePacket,
  downloadPath,
  listAgendaItems,
  toLocalDate,
  unavailable,
  type meetingPacketRoutes,
} from '@cairn/contracts';
import { firstOrThrow, type Caller, type Handlers, type Runtime } from '@cairn/runtime';
import type { Request, Response } from 'express';
import { eventDocuments, events, formatWhen, visibleEvents } from '../../calendar';
import { getSettings, loadAttachments, asResident, type DocumentRow } from '../../core';
import type { Packet, PacketFile } from '../minutes/pdf/packet-cover';
import type { PdfCache } from '../minutes/pdf/pdf-cache';
import { sendPdf } from '../minutes/pdf/send-pdf';

/** A letter page at 200 dots an inch. */
const PICTURE_PIXELS = 2200;

/** Upright and with no metadata, such as where it was taken. */
async function toJpeg(picture: Buffer) {
  const { default: sharp } = await import('sharp');
  return sharp(picture, { autoOrient: true, failOn: 'error' })
    .timeout({ seconds: 20 })
    .resize(PICTURE_PIXELS, PICTURE_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
}

export function meetingPacketHandlers(
  { config, database, services }: Runtime,
  pdfs: PdfCache,
): Handlers<keyof typeof meetingPacketRoutes> {
  /** Downloads it as the reader, so the file's own guard applies too. */
  async function readFile(reader: Caller, { objectPath, mimeType }: DocumentRow): Promise<PacketFile> {
    const url = downloadPath(objectPath);
    const answer = await services.open({ method: 'GET', url }, reader);
    const bytes = await buffer(answer);
    if (answer.statusCode !== 200) throw unavailable(new Error(`${url} answered ${answer.statusCode}`));
    return mimeType === 'application/pdf'
      ? { pdf: bytes }
      : { jpeg: await toJpeg(bytes).catch(() => undefined) };
  }

  async function send(caller: Caller, reader: Caller, id: string, request: Request, response: Response) {
    const event = await firstOrThrow(events, visibleEvents(database, caller).where({ id }));
    const [settings, listDocuments] = await Promise.all([
      getSettings(database),
      loadAttachments(database, reader, eventDocuments, [event]),
    ]);
    const documents = arrangePacket(listDocuments(event));
    const packet: Packet = {
      association: settings.name,
      title: event.title,
      when: formatWhen(event),
      location: event.location,
      isCancelled: event.status === 'cancelled',
      agenda: listAgendaItems({ agendaItems: event.agenda }),
      changedAt: [event, ...documents].reduce(
        (last, { updatedAt }) => (updatedAt > last ? updatedAt : last),
        '',
      ),
      documents: documents.map(({ originalName, description, visibility, objectPath, omission }) => ({
        name: originalName,
        description,
        isBoardOnly: visibility === 'board',
        url: config.publicUrl + downloadPath(objectPath),
        omission,
      })),
    };
    const label = packet.documents.some(({ isBoardOnly }) => isBoardOnly) ? 'board-only packet' : 'packet';

    await sendPdf(pdfs, request, response, {
      name: `${toLocalDate(event.eventDate)} ${[...event.title].slice(0, 80).join('')} ${label}.pdf`,
      contents: packet,
      async load() {
        const files: PacketFile[] = [];
        for (const document of documents)
          files.push(document.omission ? {} : await readFile(reader, document));
        return { packet, files };
      },
    });
  }

  return {
    // The board hands this one out, so it never has their own documents.
    'GET /api/events/:id/packet': ({ caller, params, request, response }) =>
      send(caller, asResident(caller), params.id, request, response),

    'GET /api/admin/events/:id/packet': ({ caller, params, request, response }) =>
      send(caller, caller, params.id, request, response),
  };
}
