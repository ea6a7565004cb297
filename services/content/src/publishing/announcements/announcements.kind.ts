import {
  announcementCategories,
  announcementPriorities,
  announcementRoutes,
  announcementStatus,
  ApiError,
  formatDate,
  isEmergency,
  parseInput,
  shorten,
} from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import {
  article,
  byline,
  choiceField,
  dateTimeField,
  defineExport,
  defineKind,
  entries,
  fixedField,
  flagField,
  h3,
  list,
  listField,
  longText,
  visibilityField,
} from '../../core';
import { listMailings } from '../../people';
import { alertUpdates } from './alert-updates';
import { announcementDocuments } from './announcements.documents';
import { announcements, createAnnouncementStore, type AnnouncementRow } from './announcements.store';

/** Whether its mail was asked for and has not gone, so that the next save would send it. */
const hasUnsentMail = async (database: Database, { id, notify }: AnnouncementRow) =>
  notify && !(await listMailings(database, 'announcement', id).first());

export const announcementKind = defineKind({
  table: announcements,
  names: ['Announcement', 'Announcements'],
  title: (row) => row.title,
  address: '/announcements/:id',
  visibleTo: announcementDocuments.visibleTo,
  fields: {
    title: 'Title',
    content: 'Content',
    excerpt: 'Excerpt',
    category: choiceField('Category', announcementCategories),
    priority: choiceField('Priority', announcementPriorities),
    isPublished: flagField('Published'),
    publishedAt: dateTimeField('Publish date'),
    expiresAt: dateTimeField('Expiration date'),
    neighbourhoods: listField('Neighborhoods'),
    visibility: visibilityField,
    notify: fixedField(flagField('Email this to residents')),
  },
  formatted: 'content',

  async checkVersion({ current, version }, database) {
    const allClear = database(alertUpdates.name).where({ announcementId: current.id, isAllClear: true });
    if (isEmergency(version) && !isEmergency(current) && (await allClear.first('id')))
      throw new ApiError(409, 'An all-clear cannot be taken back. Post a new alert.');
  },
  savingNote: 'Bringing this back sends no email.',
  async save(body, { database, caller, current }) {
    const changes = parseInput(announcementRoutes['PUT /api/admin/announcements/:id'].body, body);
    const keepsItsTime =
      announcementStatus(current) !== 'published' &&
      !['isPublished', 'publishedAt', 'expiresAt'].some((field) => field in body);
    if (!keepsItsTime && (await hasUnsentMail(database, current))) changes.notify = false;
    return createAnnouncementStore(database).update(caller, current.id, changes, { isQuiet: true });
  },

  // A scheduled announcement keeps its timer, and is still mailed when it goes live.
  async restore(writer, row) {
    const hasMissedItsTime =
      announcementStatus(row) === 'published' && (await hasUnsentMail(writer.transaction, row));
    await writer.restore(announcements, row, hasMissedItsTime ? { notify: false } : {});
  },

  search: {
    type: 'announcement',
    title: 'r.title',
    date: 'r."publishedAt"',
    visibility: 'r.visibility',
    // An alert that has ended must not read as a warning.
    quote: `case when r.title like 'All clear%' then (
      select text from content.alert_updates where "announcementId" = r.id and "isAllClear" and "deletedAt" is null
      order by "createdAt" desc limit 1
    ) end`,
  },
  sitemap: { pages: ['/announcements'], records: true },
  export: defineExport({
    order: 50,
    table: 'Announcements',
    section: { title: 'Announcements', isByYear: true },
    list: (query, { api }) => api('GET /api/announcements', { query }),
    getDetails: async ({ id }, { api }) => ({
      updates: await api('GET /api/announcements/:id/updates', { params: { id } }),
    }),
    present: ({ id, title, publishedAt, createdAt, content, format, updates }) => ({
      date: publishedAt ?? createdAt,
      entry: article(
        h3(title),
        byline(publishedAt && formatDate(publishedAt)),
        longText(content, format, 4),
        list(updates.map((update) => [update.text, byline(formatDate(update.createdAt))])),
        entries('document', `/announcements/${id}`),
      ),
    }),
  }),
});

export const alertUpdateKind = defineKind({
  table: alertUpdates,
  names: ['Alert update', 'Alert updates'],
  title: (row) => shorten(row.text, 80),
  visibleTo: 'parent',
  fields: {
    text: 'Update',
    isAllClear: flagField('All clear'),
    notify: flagField('Email this to residents'),
  },
  parents: { announcementId: announcements },
  search: { inParent: 'alert-update' },
});
