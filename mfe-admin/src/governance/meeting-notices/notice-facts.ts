import {
  daysBetween,
  formatDateTime,
  formatDays,
  formatLongDate,
  formatNoticePeriod,
  noticeKinds,
  toLocalDate,
  type MeetingNotice,
  type NoticeNote,
} from '@cairn/contracts';
import { formatLetterCount } from '../letters/format-count';

export const describeNote = (note: NoticeNote | null) =>
  note
    ? `${formatLongDate(note.on)}. Noted by ${note.notedBy} on ${formatDateTime(note.notedAt)}`
    : 'Not noted';

function describeLeadTime({ givenAt, meeting }: MeetingNotice) {
  const days = daysBetween(toLocalDate(givenAt), toLocalDate(meeting.eventDate));
  if (days === 0) return 'on the day of the meeting';
  return days > 0
    ? `${formatDays(days)} before the meeting`
    : `${formatDays(-days)} after the meeting’s first day`;
}

/** What the record and the certificate both begin with. */
export function listOpeningFacts(notice: MeetingNotice) {
  const { kind, posting, rule, givenAt, givenBy } = notice;
  return {
    Association: posting.association,
    Kind: noticeKinds[kind],
    'Posted on the site': `${formatDateTime(givenAt)}, ${describeLeadTime(notice)}`,
    'Given by': givenBy,
    'The board’s rule': rule ? `${rule.name}: ${formatNoticePeriod(rule)}` : 'None was chosen',
  };
}

export const listRunFacts = ({ printRuns }: MeetingNotice) =>
  Object.fromEntries(
    printRuns.map(({ letters, mailed }, index) => [
      `Print run ${index + 1}`,
      `${formatLetterCount(letters)}, ${mailed ? `mailed on ${describeNote(mailed)}` : 'not noted as mailed'}`,
    ]),
  );
