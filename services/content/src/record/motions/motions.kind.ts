import {
  formatDate,
  formatTally,
  memberVotes,
  motionOutcomes,
  listMotionPeople,
  shorten,
} from '@cairn/contracts';
import {
  article,
  atNoon,
  choiceField,
  defineExport,
  defineKind,
  facts,
  fixedField,
  h3,
  link,
  p,
} from '../../core';
import { toExportedPath } from '../meetings/meetings.kind';
import { meetingNotes } from '../meetings/meetings.store';
import { presentMotion } from './motions.presenter';
import { createMotionStore, motions } from './motions.store';

export const motionKind = defineKind({
  table: motions,
  names: ['Motion', 'Motions'],
  title: (row) => shorten(row.wording, 80),
  address: '/meeting-notes/:meetingNoteId#motion-:id',
  visibleTo: 'parent',
  fields: {
    wording: 'Wording',
    mover: 'Mover',
    seconder: 'Seconder',
    outcome: choiceField('Outcome', motionOutcomes),
    votesFor: 'Votes for',
    votesAgainst: 'Votes against',
    abstentions: 'Abstentions',
    rollCall: {
      label: 'Each member’s vote',
      format: (votes) => votes.map(({ name, vote }) => `${name}: ${memberVotes[vote]}`).join('\n'),
    },
    projectId: { label: 'Project', format: () => 'A project' },
    position: fixedField({ label: 'Place in the list', format: String }),
  },
  text: { keys: ['name'] },
  parents: { meetingNoteId: meetingNotes },
  save: (body, { api, current: { id: motionId, meetingNoteId: id } }) =>
    api('PUT /api/admin/meeting-notes/:id/motions/:motionId', {
      params: { id, motionId },
      body: { ...body, isTieBroken: true },
    }),

  search: {
    type: 'motion',
    title: `initcap(r.outcome) || ': ' || r.wording`,
    date: atNoon('parent."meetingDate"'),
    boost: (question) => (/\b(vote|voted|decided?|decision|approved?|motion)\b/i.test(question) ? 1.5 : 1),
    visibility: 'parent.visibility',
    async listDetails(database, viewer, ids) {
      const rows = await createMotionStore(database).withIds(viewer, ids);
      return rows.map((row) => ({ id: row.id, motion: presentMotion(row) }));
    },
  },
  sitemap: { pages: ['/decisions'] },
  export: defineExport({
    order: 20,
    table: 'Decisions',
    section: { title: 'Decisions', isByYear: true },
    list: (query, { api }) => api('GET /api/motions', { query }),
    present(motion) {
      const { id, meeting, meetingNoteId, projectId, wording, outcome, rollCall, isAmended } = motion;
      return {
        // A row for each member's vote, which a spreadsheet can sort and count.
        tables: {
          Votes: (rollCall ?? []).map((cast) => ({
            date: meeting.date,
            wording,
            outcome,
            ...cast,
            motionId: id,
          })),
        },
        date: meeting.date,
        shownAt: [`/meeting-notes/${meetingNoteId}`, ...(projectId ? [`/projects/${projectId}`] : [])],
        entry: article(
          h3(motionOutcomes[outcome], isAmended && ' (see the amendment to the minutes)'),
          p(wording),
          facts({
            Vote: formatTally(motion),
            ...Object.fromEntries(listMotionPeople(motion)),
            Meeting: link(toExportedPath(meetingNoteId), `${meeting.title}, ${formatDate(meeting.date)}`),
          }),
        ),
      };
    },
  }),
});
