import { daysBetween, formatDate, toLocalDate } from '@cairn/contracts';
import { shorten } from '@cairn/ui';
import { meetingStepsPath } from '../../calendar/meetings/meetings';
import { formatLetterCount } from '../../governance/letters/format-count';
import { recordPath } from '../../governance/meeting-notices/paths';
import { describeNeed, isDue, isOutdated, isUrgent } from '../../governance/meeting-notices/standing';
import { isNoteOf } from '../../record/meetings/is-note-of';
import type { SiteState } from './dashboard.queries';
import type { Reminder } from './reminder';

const DAYS_TO_GIVE_NOTICE = 90;
const DAYS_TO_WRITE_AGENDA = 7;
/** More drafts than this are counted, not named. */
const DRAFTS_NAMED = 3;

const formatMeeting = (title: string, date: string) => `“${shorten(title, 80)}” of ${formatDate(date)}`;

export function noticeReminders({ dueNotices }: SiteState): Reminder[] {
  return dueNotices
    .filter((due) => isDue(due) && (isOutdated(due) || (due.countdown?.daysLeft ?? 0) <= DAYS_TO_GIVE_NOTICE))
    .map((due) => ({
      text: `${formatMeeting(due.meeting.title, due.meeting.eventDate)}: ${describeNeed(due) || 'It needs a notice.'}`,
      link: ['Give Notice', meetingStepsPath(due.eventId)],
      isUrgent: isUrgent(due),
    }));
}

export const letterReminders = ({ dueLetters }: SiteState): Reminder[] =>
  dueLetters.map(({ id, meeting, letters }) => ({
    text: `${formatMeeting(meeting.title, meeting.eventDate)}: its notice has ${formatLetterCount(letters)} still to mail.`,
    link: ['Open the Letters', `${recordPath(id)}/letters`],
    isUrgent: true,
  }));

function agendaReminders({ nextMeeting, today }: SiteState): Reminder[] {
  if (!nextMeeting || nextMeeting.hasAgenda || nextMeeting.hasDocuments) return [];
  const { id, title, eventDate } = nextMeeting;
  if (daysBetween(today, toLocalDate(eventDate)) > DAYS_TO_WRITE_AGENDA) return [];
  const text = `${formatMeeting(title, eventDate)} has no agenda yet.`;
  return [{ text, link: ['Write the Agenda', meetingStepsPath(id, 'agenda')] }];
}

function minutesReminders({ meetings, notes }: SiteState): Reminder[] {
  return meetings
    .filter((meeting) => meeting.status !== 'cancelled' && !notes.some((note) => isNoteOf(meeting, note)))
    .map(({ id, title, eventDate }) => ({
      text: `${formatMeeting(title, eventDate)} has no minutes yet.`,
      link: ['Write the Minutes', meetingStepsPath(id, 'minutes')],
    }));
}

function approvalReminders({ meetings, notes }: SiteState): Reminder[] {
  const drafts = notes.filter(({ state }) => state === 'draft');
  if (drafts.length > DRAFTS_NAMED) {
    const text = `The minutes of ${drafts.length} meetings are still drafts.`;
    return [{ text, link: ['See Meeting Notes', '/admin/meeting-notes'] }];
  }
  return drafts.map(({ id, title, meetingDate, eventId }) => {
    const event = meetings.find((meeting) => meeting.id === eventId);
    return {
      text: `${formatMeeting(title, meetingDate)}: the minutes are waiting for approval.`,
      link: [
        'Record Approval',
        event ? `${meetingStepsPath(event.id)}?notes=${id}` : `/admin/meeting-notes/${id}`,
      ],
    };
  });
}

export const meetingReminders = (state: SiteState) =>
  [agendaReminders, minutesReminders, approvalReminders].flatMap((list) => list(state));
