import {
  announcementCategories,
  announcementPriorities,
  announcementRoutes,
  announcementStatus,
  ApiError,
  isEmergency,
  parseInput,
  shorten,
} from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { kindOf, moment, names, oneOfThese, staying, yesOrNo } from '../../core';
import { mailingsOf } from '../../people';
import { alertUpdates } from './alert-updates';
import { announcements, createAnnouncementStore, type AnnouncementRow } from './announcements.store';

/** Whether its mail was asked for and has not gone, so that the next save would send it. */
const owesMail = async (database: Database, { id, notify }: AnnouncementRow) =>
  notify && !(await mailingsOf(database, 'announcement', id).first());

export const announcementKind = kindOf({
  table: announcements,
  names: ['Announcement', 'Announcements'],
  titleOf: (row) => row.title,
  fields: {
    title: 'Title',
    content: 'Content',
    excerpt: 'Excerpt',
    category: oneOfThese('Category', announcementCategories),
    priority: oneOfThese('Priority', announcementPriorities),
    isPublished: yesOrNo('Published'),
    publishedAt: moment('Publish date'),
    expiresAt: moment('Expiry date'),
    neighbourhoods: names('Neighbourhoods'),
    notify: staying(yesOrNo('Email this to residents')),
  },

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
    if (!keepsItsTime && (await owesMail(database, current))) changes.notify = false;
    return createAnnouncementStore(database).update(caller, current.id, changes, { isQuiet: true });
  },

  // One that is still scheduled has kept its timer, and is mailed when it goes live, as was planned.
  async restore(writer, row) {
    const hasMissedItsTime =
      announcementStatus(row) === 'published' && (await owesMail(writer.transaction, row));
    await writer.restore(announcements, row, hasMissedItsTime ? { notify: false } : {});
  },
});

export const alertUpdateKind = kindOf({
  table: alertUpdates,
  names: ['Alert update', 'Alert updates'],
  titleOf: (row) => shorten(row.text, 80),
  fields: { text: 'Update', isAllClear: yesOrNo('All clear'), notify: yesOrNo('Email this to residents') },
  parents: { announcementId: announcements },
});
