import { memberVotes, motionOutcomes, shorten } from '@cairn/contracts';
import { kindOf, oneOfThese, staying } from '../../core';
import { meetingNotes } from '../meetings/meetings.store';
import { motions } from './motions.store';

export const motionKind = kindOf({
  table: motions,
  names: ['Motion', 'Motions'],
  titleOf: (row) => shorten(row.wording, 80),
  fields: {
    wording: 'Wording',
    mover: 'Mover',
    seconder: 'Seconder',
    outcome: oneOfThese('Outcome', motionOutcomes),
    votesFor: 'Votes for',
    votesAgainst: 'Votes against',
    abstentions: 'Abstentions',
    rollCall: {
      label: 'Each member’s vote',
      words: (votes) => votes.map(({ name, vote }) => `${name}: ${memberVotes[vote]}`).join('\n'),
    },
    projectId: { label: 'Project', words: () => 'A project' },
    position: staying({ label: 'Place in the list', words: String }),
  },
  text: { keys: ['name'] },
  parents: { meetingNoteId: meetingNotes },
  save: (body, { api, current: { id: motionId, meetingNoteId: id } }) =>
    api('PUT /api/admin/meeting-notes/:id/motions/:motionId', {
      params: { id, motionId },
      body: { ...body, isTieBroken: true },
    }),
});
