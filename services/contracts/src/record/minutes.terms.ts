import type { MeetingNote } from './meetings';
import { formatDate } from '../base/time';

/** Replaces redacted text. */
export const REDACTED = '[redacted]';

export const WORDS_NOT_FOUND = 'Those words are not on the site or in its history';

export const redactionActions = {
  words: 'Private details were removed',
  'file-replaced': 'A file was replaced by a redacted copy',
  'file-removed': 'A file was removed',
  withdrawn: 'The minutes were withdrawn from public view',
};

/** The approval status as a sentence, or nothing for unlabeled minutes. */
export function formatStanding({ state, approvedOn }: Pick<MeetingNote, 'state' | 'approvedOn'>) {
  if (state === 'draft') return 'Draft. These minutes have not been approved, and may change.';
  if (state === 'approved') return approvedOn ? `Approved on ${formatDate(approvedOn)}.` : 'Approved.';
  return '';
}

export const minutesPdfPath = ({ id }: { id: string }) => `/api/meeting-notes/${id}/pdf`;
