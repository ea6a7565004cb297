import { redactionActions, shorten } from '@cairn/contracts';
import { day, kindOf, oneOfThese } from '../../core';
import { meetingNotes } from '../meetings/meetings.store';
import { amendments, redactions } from './minutes.store';

// Both are on record for good, so neither has a version to bring back.
export const amendmentKind = kindOf({
  table: amendments,
  names: ['Amendment', 'Amendments'],
  titleOf: (row) => shorten(row.text, 80),
  fields: { amendedOn: day('Date'), text: 'Amendment', reason: 'Reason' },
  parents: { meetingNoteId: meetingNotes },
});

export const redactionKind = kindOf({
  table: redactions,
  names: ['Redaction', 'Redactions'],
  titleOf: (row) => shorten(row.reason, 80),
  fields: { action: oneOfThese('What was done', redactionActions), reason: 'Reason' },
  parents: { meetingNoteId: meetingNotes },
});
