import { defineParent } from '../../core';
import { announcements, visibleAnnouncements } from './announcements.store';

export const announcementDocuments = defineParent({
  kind: 'announcements',
  table: announcements,
  column: 'announcementId',
  visibleTo: (database, { audience }) =>
    visibleAnnouncements(database, audience === 'board' ? 'all' : 'live'),
  defaultCategory: 'document',
});
