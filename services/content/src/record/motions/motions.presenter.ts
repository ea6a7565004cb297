import type { Motion } from '@cairn/contracts';
import type { ListedMotion } from './motions.store';

export function presentMotion(row: ListedMotion): Motion {
  return {
    id: row.id,
    meetingNoteId: row.meetingNoteId,
    wording: row.wording,
    mover: row.mover,
    seconder: row.seconder,
    outcome: row.outcome,
    votesFor: row.votesFor,
    votesAgainst: row.votesAgainst,
    abstentions: row.abstentions,
    rollCall: row.rollCall,
    projectId: row.projectTitle === null ? null : row.projectId,
    projectTitle: row.projectTitle,
    isAmended: row.isAmended,
    meeting: row.meeting,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
