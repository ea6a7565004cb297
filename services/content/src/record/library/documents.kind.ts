import {
  attachmentCategories,
  findDocumentExtension,
  documentKinds,
  formatDate,
  formatFileSize,
  GOVERNING_KINDS,
  libraryKinds,
  projectDocumentCategories,
  safeFileName,
  standingLabel,
  visibilities,
  type LibraryEntry,
} from '@cairn/contracts';
import { presentEntry } from './library.presenter';
import {
  atNoon,
  byline,
  choiceField,
  dateField,
  defineExport,
  defineKind,
  entries,
  fixedField,
  guardedDocuments,
  part,
  TIME_ZONE,
  visibleDocuments,
  type DocumentHooks,
} from '../../core';
import { listCatalogRows } from './catalog';
import { createLibraryStore } from './library.store';

const TODAY = `(now() at time zone ${TIME_ZONE})::date`;

/** SQL for what `findVersionPosition` calls upcoming or replaced. */
const IS_NOT_IN_FORCE = `r."effectiveOn" > ${TODAY} or exists (
  select from content.documents later
  where later.lineage = r.lineage and later."deletedAt" is null and later.visibility >= r.visibility
    and (later."effectiveOn", later."createdAt") > (r."effectiveOn", r."createdAt")
    and later."effectiveOn" <= ${TODAY})`;

function presentExported(document: LibraryEntry) {
  const { id, title, kind, date, standing, belongsTo, objectPath, originalName, fileSize } = document;
  const isGoverning = standing === 'in-force' && GOVERNING_KINDS.includes(kind);
  // The id keeps two files of one name apart.
  const name = `${safeFileName(title.replace(/\.\w{2,4}$/, ''))} ${id.slice(0, 8)}`;
  const path = `documents/${date.slice(0, 4)}/${name}.${findDocumentExtension(originalName) ?? 'bin'}`;
  return {
    date,
    file: { key: objectPath, path, date, size: fileSize },
    shownAt: [...(belongsTo ? [belongsTo.path] : []), ...(isGoverning ? ['/'] : [])],
    entry: [
      { file: objectPath, label: title },
      byline(
        kind !== 'other' && documentKinds[kind],
        formatDate(date),
        standing && standingLabel(standing, kind),
        belongsTo?.title,
        formatFileSize(fileSize),
      ),
    ],
  };
}

/** Every document, whether it is the library's own or attached to another record. */
export const createDocumentKind = ({ documentParents }: DocumentHooks) =>
  defineKind({
    table: guardedDocuments(documentParents),
    names: ['Document', 'Documents'],
    title: (row) => row.title ?? row.originalName,
    address: '/documents/:objectPath',
    visibleTo: (database, viewer) => visibleDocuments(database, viewer, documentParents),
    fields: {
      title: 'Title',
      effectiveOn: dateField('Effective date'),
      originalName: fixedField({ label: 'File', format: String }),
      fileSize: fixedField({ label: 'Size', format: formatFileSize }),
      description: 'Description',
      category: choiceField('Category', {
        ...libraryKinds,
        ...attachmentCategories,
        ...projectDocumentCategories,
      }),
      visibility: choiceField('Who can see this', visibilities),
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
      // A project's route accepts fewer categories, and validates them itself.
      return api('PUT /api/projects/:id/documents/:docId', under(projectId ?? '') as never);
    },

    search: {
      type: 'document',
      index: 'file',
      key: 'objectPath',
      hasPages: `r."mimeType" ~ 'pdf|presentation'`,
      factor: `case when ${IS_NOT_IN_FORCE} then 0.3 else 1 end`,
      parent: 'meetingNoteId',
      title: 'coalesce(r.title, r."originalName")',
      date: `coalesce(${atNoon('coalesce(r."effectiveOn", parent."meetingDate")')}, r."createdAt")`,
      // In alphabetical order, the narrowest comes first.
      visibility: `least(r.visibility, ${documentParents
        .map(({ table, column }) => `(select visibility from ${table.name} where id = r."${column}")`)
        .join()})`,
      async listDetails(database, viewer, ids) {
        const rows = await listCatalogRows(database, documentParents, viewer, ids);
        const versions = rows.some(({ lineage }) => lineage)
          ? await createLibraryStore(database).all(viewer)
          : [];
        return rows.map((row) => ({ id: row.id, document: presentEntry(row, versions) }));
      },
    },
    sitemap: { pages: ['/documents'] },
    export: defineExport({
      order: 30,
      table: 'Documents',
      section: { title: 'Documents', address: '/documents', isByYear: true },
      frontPage: part('Governing Documents', entries('document', '/')),
      list: (query, { api }) => api('GET /api/library', { query }),
      present: (document) => presentExported(document),
    }),
  });
