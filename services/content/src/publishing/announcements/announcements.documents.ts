import { defineParent, seesDrafts } from '../../core';
import { announcements, visibleAnnouncements } from './announcements.store';

export const announcementDocuments = defineParent({
  kind: 'announcements',
  table: announcements,
  column: 'announcementId',
  visibleTo: (database, viewer) =>
    visibleAnnouncements(database, viewer, seesDrafts(viewer) ? 'all' : 'live'),
  defaultCategory: 'document',
});
