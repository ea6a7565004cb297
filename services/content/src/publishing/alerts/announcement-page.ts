import { ApiError, type FullAnnouncement } from '@cairn/contracts';
import { runPrepared, type Caller, type Database } from '@cairn/runtime';
import { createAttachmentStore, documents, presentDocument } from '../../core';
import { alertUpdates, listUpdates } from '../announcements/alert-updates';
import { announcementDocuments } from '../announcements/announcements.documents';
import { presentAnnouncement } from '../announcements/announcements.presenter';
import {
  announcements,
  visibleAnnouncements,
  type AnnouncementRow,
} from '../announcements/announcements.store';
import { presentUpdate } from './alerts.presenter';

const COLUMNS = `*,
  exists(select from ${alertUpdates.name} where "announcementId" = announcements.id) as "hasUpdates",
  exists(select from ${documents.name} where "announcementId" = announcements.id) as "hasDocuments"`;

/** Most announcements have no updates and no documents, so their page takes one query. */
export async function readAnnouncementPage(
  database: Database,
  caller: Caller,
  id: string,
): Promise<FullAnnouncement> {
  const [row] = await runPrepared<AnnouncementRow & { hasUpdates: boolean; hasDocuments: boolean }>(
    database,
    visibleAnnouncements(database, caller, 'live').where({ id }).select(database.raw(COLUMNS)),
  );
  if (!row) throw new ApiError(404, announcements.notFound);
  const [updates, attached] = await Promise.all([
    row.hasUpdates ? listUpdates(database, [id]) : [],
    row.hasDocuments
      ? createAttachmentStore(database, announcementDocuments).list(caller, id, {})
      : undefined,
  ]);
  return {
    ...presentAnnouncement(row),
    updates: updates.map(presentUpdate),
    documents: attached?.items.map((document) => presentDocument(document, caller)) ?? [],
  };
}
