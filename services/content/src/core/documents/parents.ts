import type { DocumentParent } from '@cairn/contracts';
import type { Caller, Database, Query, StoredRow, Table } from '@cairn/runtime';
import { announcements, visibleAnnouncements } from '../../publishing/announcements/announcements.store';
import { events, visibleEvents } from '../../calendar/events/events.store';
import { meetingNotes, visibleMeetings } from '../../record/meetings/meetings.store';
import { projects, visibleProjects } from '../../publishing/projects/projects.store';

interface Parent {
  table: Table<StoredRow>;
  /** Names the parent in a document's row. */
  column: 'projectId' | 'meetingNoteId' | 'announcementId' | 'eventId';
  /** The parent's own rule, so that visibility is never copied to its documents. */
  visibleTo: (database: Database, caller: Caller) => Query;
  defaultCategory: string;
}

/** Each table is only ever handed its own rows. */
const anyTable = <Row extends StoredRow>(table: Table<Row>) => table as unknown as Table<StoredRow>;

export const parents: Record<DocumentParent['kind'], Parent> = {
  projects: {
    table: anyTable(projects),
    column: 'projectId',
    visibleTo: visibleProjects,
    defaultCategory: 'general',
  },
  'meeting-notes': {
    table: anyTable(meetingNotes),
    column: 'meetingNoteId',
    visibleTo: visibleMeetings,
    defaultCategory: 'document',
  },
  announcements: {
    table: anyTable(announcements),
    column: 'announcementId',
    visibleTo: (database, { audience }) =>
      visibleAnnouncements(database, audience === 'board' ? 'all' : 'live'),
    defaultCategory: 'document',
  },
  events: {
    table: anyTable(events),
    column: 'eventId',
    visibleTo: visibleEvents,
    defaultCategory: 'document',
  },
};
