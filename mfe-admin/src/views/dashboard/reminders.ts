import {
  addDays,
  formatElapsed,
  toLocalDate,
  getEventDays,
  formatAge,
  formatDate,
  formatLongDate,
  isOverdue,
  type Alert,
  type BackupStatus,
  type BoardMember,
  type CalendarEvent,
  type HeldAlert,
  type MeetingNote,
  type Settings,
} from '@cairn/contracts';

const DAYS_OF_WARNING = 60;
/** A banner that outlasts the danger teaches residents to ignore the next one. */
const QUIET_ALERT_MS = 12 * 3_600_000;
const UNNAMED = 'Community Association';

interface State {
  today: string;
  alerts: Alert[];
  heldAlerts: HeldAlert[];
  settings: Settings;
  hasMailServer: boolean;
  undelivered: number;
  accounts: number;
  /** Null when it could not be read. */
  backupStatus: BackupStatus | null;
  /** The active ones. */
  members: BoardMember[];
  /** Recent board meetings, and the notes of those days. */
  meetings: CalendarEvent[];
  notes: MeetingNote[];
}

interface Reminder {
  text: string;
  link: [label: string, to: string];
}

function heldAlertReminders({ heldAlerts }: State): Reminder[] {
  return heldAlerts.map(({ title, waiting, reason }) => {
    const residents = waiting === 1 ? '1 resident' : `${waiting.toLocaleString('en')} residents`;
    return {
      text: `The email for “${title}” has not reached ${residents}. ${reason}.`,
      link: ['Open the Alert', '/admin/alerts'],
    };
  });
}

function alertReminders({ alerts }: State): Reminder[] {
  return alerts.flatMap(({ title, publishedAt, createdAt, isOver, updates: [latest] }): Reminder[] => {
    const quietFor = Date.now() - Date.parse(latest?.createdAt ?? publishedAt ?? createdAt);
    if (isOver || quietFor < QUIET_ALERT_MS) return [];
    const text = `Is “${title}” still true? The last word on it was ${formatElapsed(quietFor)} ago.`;
    return [{ text, link: ['Update or End It', '/admin/alerts'] }];
  });
}

function mailReminders({ hasMailServer, undelivered }: State): Reminder[] {
  const count = undelivered === 1 ? 'A resident’s message has' : `${undelivered} residents’ messages have`;
  const text = [
    undelivered > 0 && `${count} not been delivered by email.`,
    !hasMailServer && 'The site cannot send email yet. Ask whoever runs it to set a mail server.',
  ].filter(Boolean);
  const link: Reminder['link'] =
    undelivered > 0 ? ['Open the Inbox', '/admin/messages'] : ['See Site Health', '/admin/health'];
  return text.length > 0 ? [{ text: text.join(' '), link }] : [];
}

function backupReminders({ backupStatus }: State): Reminder[] {
  if (!backupStatus?.isNightly) return [];
  const [latest] = backupStatus.backups;
  const problems = [
    backupStatus.failure && 'The nightly backup is failing.',
    latest && isOverdue(latest) && `The last backup was made ${formatAge(latest)}.`,
  ].filter(Boolean);
  const text = `${problems.join(' ')} Tell whoever runs the site.`;
  return problems.length > 0 ? [{ text, link: ['See Backups', '/admin/backups'] }] : [];
}

function noteReminders({ meetings, notes }: State): Reminder[] {
  const noted = notes.map(({ meetingDate }) => toLocalDate(meetingDate));
  return meetings
    .filter(({ status }) => status !== 'cancelled')
    .map((meeting) => ({ ...meeting, ...getEventDays(meeting) }))
    .filter(({ first, last }) => !noted.some((day) => first <= day && day <= last))
    .map(({ id, title, first }) => ({
      text: `“${title}” of ${formatLongDate(first)} has no notes yet.`,
      link: ['Add Notes', `/admin/meeting-notes?dialog=new&id=${id}`],
    }));
}

function termReminders({ today, members }: State): Reminder[] {
  return members.flatMap(({ id, name, termEnd }): Reminder[] => {
    if (!termEnd || termEnd > addDays(today, DAYS_OF_WARNING)) return [];
    const text = `${name}’s term ${termEnd < today ? 'ended' : 'ends'} on ${formatDate(termEnd)}.`;
    return [{ text, link: ['Edit Member', `/admin/board?dialog=edit&id=${id}`] }];
  });
}

function setUpReminders({ settings, accounts, members }: State): Reminder[] {
  const reminders: (Reminder | false)[] = [
    settings.name === UNNAMED && {
      text: 'The site does not have your association’s name yet.',
      link: ['Name It', '/admin/settings'],
    },
    !settings.email &&
      !settings.boardEmail && {
        text: 'The association has no email address on the site.',
        link: ['Add One', '/admin/settings'],
      },
    members.length === 0 && {
      text: 'Residents cannot see who is on the board yet.',
      link: ['Add a Member', '/admin/board?dialog=new'],
    },
    accounts === 1 && {
      text: 'Only you can sign in. A second person can let you back in if you are locked out.',
      link: ['Invite Someone', '/admin/users?dialog=new'],
    },
  ];
  return reminders.filter((reminder) => reminder !== false);
}

/** The board's reminders, most urgent first. */
export const listReminders = (state: State) =>
  [
    heldAlertReminders,
    alertReminders,
    mailReminders,
    backupReminders,
    noteReminders,
    termReminders,
    setUpReminders,
  ].flatMap((remindersOf) => remindersOf(state));
