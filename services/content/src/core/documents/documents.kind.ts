import {
  attachmentCategories,
  formatFileSize,
  libraryKinds,
  projectDocumentCategories,
  visibilities,
} from '@cairn/contracts';
import { day, kindOf, oneOfThese, staying } from '../kinds/kind';
import { guardedDocuments, type DocumentHooks } from './parents';

export const createDocumentKind = ({ documentParents }: DocumentHooks) =>
  kindOf({
    table: guardedDocuments(documentParents),
    names: ['Document', 'Documents'],
    titleOf: (row) => row.title ?? row.originalName,
    fields: {
      title: 'Title',
      effectiveOn: day('Effective date'),
      originalName: staying({ label: 'File', words: String }),
      fileSize: staying({ label: 'Size', words: formatFileSize }),
      description: 'Description',
      category: oneOfThese('Category', {
        ...libraryKinds,
        ...attachmentCategories,
        ...projectDocumentCategories,
      }),
      visibility: oneOfThese('Who can see this', visibilities),
    },
    text: { keys: ['originalName', 'fileName', 'uploaderName', 'uploaderLastName'] },
    parents: Object.fromEntries(documentParents.map(({ column, table }) => [column, table])),

    save(body, { api, current: { id: docId, projectId, meetingNoteId, announcementId, eventId, lineage } }) {
      if (lineage)
        return api('PUT /api/admin/library/:docId', {
          params: { docId },
          body: { ...body, kind: body.category } as never,
        });
      const under = (id: string) => ({ params: { id, docId }, body });
      if (meetingNoteId)
        return api('PUT /api/admin/meeting-notes/:id/documents/:docId', under(meetingNoteId));
      if (announcementId)
        return api('PUT /api/admin/announcements/:id/documents/:docId', under(announcementId));
      if (eventId) return api('PUT /api/admin/events/:id/documents/:docId', under(eventId));
      // A project's route takes fewer categories, and checks for itself.
      return api('PUT /api/projects/:id/documents/:docId', under(projectId ?? '') as never);
    },
  });
