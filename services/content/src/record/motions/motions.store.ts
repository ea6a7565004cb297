import type { Motion, MotionFilter } from '@cairn/contracts';
import {
  firstOrThrow,
  paginate,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { selectMatchingIds, parseQuestion } from '../../core';
import { visibleProjects } from '../../publishing';
import { refuseIfNoteApproved } from '../meetings/approval';
import { meetingNotes, visibleMeetings } from '../meetings/meetings.store';

export type MotionRow = Omit<Motion, 'projectTitle' | 'isAmended' | 'meeting'> &
  StoredRow & { position: number };
export type ListedMotion = MotionRow & Motion;

export const motions: Table<MotionRow> = {
  name: 'content.motions',
  kind: 'motion',
  notFound: 'Motion not found',
  isPublic: () => true,
  guard: ({ after }, transaction) => refuseIfNoteApproved(transaction, after.meetingNoteId),
};

/** A motion is visible only while its minutes are. */
export function visibleMotions(database: Database, caller: Caller) {
  return database(motions.name)
    .whereNull('motions.deletedAt')
    .whereIn('motions.meetingNoteId', visibleMeetings(database, caller).select('id'));
}

export function createMotionStore(database: Database) {
  const joined = (caller: Caller) =>
    visibleMotions(database, caller)
      .join(`${meetingNotes.name} as note`, 'note.id', 'motions.meetingNoteId')
      .leftJoin(
        visibleProjects(database, caller).select('id', 'title').as('project'),
        'project.id',
        'motions.projectId',
      );

  const listed = (caller: Caller) =>
    joined(caller)
      .select(
        'motions.*',
        'project.title as projectTitle',
        database.raw(`exists (select from content.amendments where "motionId" = motions.id) as "isAmended"`),
        database.raw(`json_build_object(
          'title', note.title, 'date', note."meetingDate", 'state', note.state, 'visibility', note.visibility
        ) as meeting`),
      )
      .orderByRaw('note."meetingDate" desc, note.id, position, motions.id');

  return {
    async list(caller: Caller, { search, year, outcome, projectId, ...paging }: MotionFilter) {
      const query = listed(caller);
      if (search)
        void query.whereIn(
          'motions.id',
          selectMatchingIds(database, 'motion', await parseQuestion(database, search)),
        );
      if (year) void query.whereBetween('note.meetingDate', [`${year}-01-01`, `${year}-12-31`]);
      if (outcome) void query.where({ outcome });
      if (projectId) void query.where('project.id', projectId);
      return paginate<ListedMotion>(query, paging);
    },

    ofMeeting: async (caller: Caller, id: string) =>
      (await listed(caller).where('note.id', id)) as ListedMotion[],

    withIds: async (caller: Caller, ids: string[]) =>
      (await listed(caller).whereIn('motions.id', ids)) as ListedMotion[],

    get: async (caller: Caller, id: string) =>
      (await firstOrThrow(motions, listed(caller).where('motions.id', id))) as ListedMotion,

    async filters(caller: Caller) {
      const year = database.raw('extract(year from note."meetingDate")::int as year');
      const [years, projects] = await Promise.all([
        joined(caller).orderBy('year', 'desc').distinct<{ year: number }[]>(year),
        joined(caller)
          .whereNotNull('project.id')
          .orderBy('project.title')
          .distinct<{ id: string; title: string }[]>('project.id', 'project.title'),
      ]);
      return { years: years.map((row) => row.year), projects };
    },
  };
}
