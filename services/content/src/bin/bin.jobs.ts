import { forgetValues, type Database, type Jobs, type Runtime } from '@cairn/runtime';
import { alertUpdates } from '../alerts/alerts.store';
import { announcements } from '../announcements/announcements.store';
import { boardMembers } from '../board/board.store';
import { documents } from '../documents/documents.store';
import { events } from '../events/events.store';
import { eventSeries } from '../events/series/series.store';
import { localLinks } from '../links/links.store';
import { noticeRules } from '../meeting-notices/notice-rules.store';
import { meetingNotes } from '../meetings/meetings.store';
import { projectUpdates } from '../projects/project-updates.store';
import { projects } from '../projects/projects.store';

const DAYS_IN_BIN = 30;

/** Children come first, each with the columns that name its parents. */
const TABLES = [
  {
    table: documents,
    parents: {
      projectId: projects,
      meetingNoteId: meetingNotes,
      announcementId: announcements,
      eventId: events,
    },
  },
  { table: alertUpdates, parents: { announcementId: announcements } },
  { table: projectUpdates, parents: { projectId: projects } },
  { table: events },
  { table: eventSeries },
  { table: noticeRules },
  { table: projects },
  { table: announcements },
  { table: localLinks },
  { table: boardMembers },
  { table: meetingNotes },
];

const overdue = (database: Database, table: string) =>
  database(table).whereRaw(`"deletedAt" < now() - make_interval(days => ?)`, [DAYS_IN_BIN]);

export function binJobs({ database }: Runtime): Jobs {
  return {
    // Once a document's record is gone, the sweep takes its file.
    'bin.empty': () =>
      database.transaction(async (transaction) => {
        for (const { table, parents = {} } of TABLES) {
          const query = overdue(transaction, table.name);
          for (const [column, { name }] of Object.entries<{ name: string }>(parents)) {
            void query.orWhereIn(column, overdue(transaction, name).select('id'));
          }
          const gone = await query.delete().returning<{ id: string }[]>('id');
          await forgetValues(
            transaction,
            table.kind,
            gone.map(({ id }) => id),
          );
        }
      }),
  };
}
