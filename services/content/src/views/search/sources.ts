import { TIME_ZONE, type SearchType } from '@cairn/contracts';
import type { Caller, Database, Query } from '@cairn/runtime';
import { visibleEvents } from '../../calendar/events/events.store';
import { visibleDocuments } from '../../core/documents/documents.store';
import { hooks } from '../../domains';
import { visibleAnnouncements } from '../../publishing/announcements/announcements.store';
import { visiblePages } from '../../publishing/pages/pages.store';
import { visibleProjects } from '../../publishing/projects/projects.store';
import { visibleMeetings } from '../../record/meetings/meetings.store';

/** How rows of the index become results. Apart from the first three, each field is SQL over `r` and its `parent`. */
export interface Source {
  /** As the migration that indexes the table names it. */
  kind: string;
  type: SearchType;
  /** The store's own rule, so that nothing hidden is ever found, and no index must be told. */
  rows: Query;
  /** Rows are found only while the parent that this column names is visible, unless it is optional. */
  parent?: { rows: Query; column: string; isOptional?: true };
  /** The row's id in the index. */
  key?: string;
  id?: string;
  title: string;
  url: string;
  date: string;
  /** Rows that share this count once. The best match stands for them, and then the lowest `turn`. */
  family?: string;
  turn?: string;
  /** Whether the index's page numbers are real ones. */
  hasPages?: string;
  isBoardOnly?: string;
}

const noonOf = (date: string) => `(${date} + time '12:00') at time zone '${TIME_ZONE}'`;

export function sourcesFor(database: Database, caller: Caller): Source[] {
  const undeleted = (table: string) => database(`content.${table}`).whereNull('deletedAt');
  const announcements = visibleAnnouncements(database, 'live');
  const projects = visibleProjects(database);
  const meetings = visibleMeetings(database, caller);
  const inMeeting = { rows: meetings, column: 'meetingNoteId' };

  const announcement = (row: string) =>
    ({
      type: 'announcement',
      id: `${row}.id`,
      title: `${row}.title`,
      url: `'/announcements/' || ${row}.id`,
      date: `${row}."publishedAt"`,
    }) as const;
  const meeting = (row: string) =>
    ({
      type: 'meeting',
      id: `${row}.id`,
      title: `${row}.title`,
      url: `'/meeting-notes/' || ${row}.id`,
      date: noonOf(`${row}."meetingDate"`),
      isBoardOnly: `${row}.visibility = 'board'`,
    }) as const;
  const document = {
    type: 'document',
    rows: visibleDocuments(database, caller, hooks.documentParents),
    parent: { ...inMeeting, isOptional: true },
    title: 'coalesce(r.title, r."originalName")',
    url: `'/documents/' || r."objectPath"`,
    date: `coalesce(${noonOf('coalesce(r."effectiveOn", parent."meetingDate")')}, r."createdAt")`,
    isBoardOnly: `'board' in (r.visibility, parent.visibility)`,
  } as const;

  return [
    { kind: 'announcement', rows: announcements, ...announcement('r') },
    {
      kind: 'alert-update',
      rows: undeleted('alert_updates'),
      parent: { rows: announcements, column: 'announcementId' },
      ...announcement('parent'),
    },
    {
      kind: 'project',
      type: 'project',
      rows: projects,
      title: 'r.title',
      url: `'/projects/' || r.id`,
      date: 'r."updatedAt"',
    },
    {
      kind: 'update',
      type: 'update',
      rows: undeleted('project_updates'),
      parent: { rows: projects, column: 'projectId' },
      title: 'r.title',
      url: `'/projects/' || parent.id || '#update-' || r.id`,
      date: 'r."createdAt"',
    },
    {
      kind: 'event',
      type: 'event',
      rows: visibleEvents(database),
      title: 'r.title',
      url: `'/calendar/' || r.id`,
      date: 'r."eventDate"',
      family: 'r."seriesId"',
      // The next date to come, or else the latest.
      turn: `abs(date_part('epoch', r."eventDate" - now())) + case when r."endsAt" < now() or r.status = 'cancelled' then 1e10 else 0 end`,
    },
    { kind: 'meeting', rows: meetings, ...meeting('r') },
    { kind: 'amendment', rows: undeleted('amendments'), parent: inMeeting, ...meeting('parent') },
    {
      kind: 'motion',
      type: 'motion',
      rows: undeleted('motions'),
      parent: inMeeting,
      title: `initcap(r.outcome) || ': ' || r.wording`,
      url: `'/meeting-notes/' || parent.id || '#motion-' || r.id`,
      date: noonOf('parent."meetingDate"'),
      isBoardOnly: `parent.visibility = 'board'`,
    },
    {
      kind: 'page',
      type: 'page',
      rows: visiblePages(database, {}),
      title: 'r.title',
      url: `'/pages/' || r.slug`,
      date: 'r."updatedAt"',
    },
    { kind: 'document', ...document },
    { kind: 'file', ...document, key: 'r."objectPath"', hasPages: `r."mimeType" = 'application/pdf'` },
  ];
}
