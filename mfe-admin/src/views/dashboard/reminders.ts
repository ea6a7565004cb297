import {
  addDays,
  describeOffsite,
  describeWeeklyChecks,
  formatAge,
  formatDate,
  formatElapsed,
  isOverdue,
} from '@cairn/contracts';
import { hasName } from './checklist';
import type { SiteState as State } from './dashboard.queries';
import { letterReminders, meetingReminders, noticeReminders } from './meeting-reminders';
import type { Reminder } from './reminder';
import { requestReminders } from './request-reminders';
import { voteReminders } from './vote-reminders';

const DAYS_OF_WARNING = 60;
/** A banner that outlasts the danger teaches residents to ignore the next one. */
const QUIET_ALERT_MS = 12 * 3_600_000;

const MESSAGES = { mail: 'email', push: 'notification', text: 'text', call: 'call' };

function heldAlertReminders({ heldAlerts }: State): Reminder[] {
  return heldAlerts.map(({ title, channel, waiting, reason }) => {
    const residents = waiting === 1 ? '1 resident' : `${waiting.toLocaleString('en')} residents`;
    return {
      text: `The ${MESSAGES[channel]} for “${title}” has not reached ${residents}. ${reason}.`,
      link: ['Open the Alert', '/admin/alerts'],
      isUrgent: true,
    };
  });
}

function alertReminders({ alerts, now }: State): Reminder[] {
  return alerts.flatMap(({ title, publishedAt, createdAt, isOver, updates: [latest] }): Reminder[] => {
    const quietFor = now - Date.parse(latest?.createdAt ?? publishedAt ?? createdAt);
    if (isOver || quietFor < QUIET_ALERT_MS) return [];
    const text = `Is “${title}” still true? The last word on it was ${formatElapsed(quietFor)} ago.`;
    return [{ text, link: ['Update or End It', '/admin/alerts'], isUrgent: true }];
  });
}

function failureReminders({ failedJobs }: State): Reminder[] {
  if (failedJobs.length === 0) return [];
  const text = 'Some email or other work failed for a whole day, and the site has stopped trying.';
  return [{ text, link: ['Try It Again', '/admin/health'] }];
}

function mailboxReminders({ mailboxProblem }: State): Reminder[] {
  if (!mailboxProblem) return [];
  const text = `Returned email is not being read, so dead addresses go unnoticed. ${mailboxProblem}`;
  return [{ text, link: ['Check the Mailbox', '/admin/mail'] }];
}

function importReminders({ importLines }: State): Reminder[] {
  const count = importLines.filter(({ status }) => status === 'question' || status === 'ready').length;
  if (count === 0) return [];
  const files = count === 1 ? '1 file of old minutes is' : `${count} files of old minutes are`;
  return [
    { text: `${files} waiting for your review.`, link: ['Finish the Import', '/admin/meeting-notes/import'] },
  ];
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

function offsiteReminders({ backupStatus, offsite }: State): Reminder[] {
  // With the nightly backup off, the operator has said that the site is backed up another way.
  if (!offsite || !(backupStatus?.isNightly || offsite.saved)) return [];
  const [copies, checks] = [describeOffsite(offsite), describeWeeklyChecks(offsite)];
  const link: Reminder['link'] = offsite.saved
    ? ['See Off-Site Copies', '/admin/backups']
    : ['Set Up Off-Site Backups', '/admin/backups/offsite'];
  const reminders: (Reminder | false)[] = [
    copies.state !== 'ok' && { text: copies.summary, link },
    checks.state === 'failure' && { text: checks.summary, link: ['See the Weekly Check', '/admin/backups'] },
  ];
  return reminders.filter((reminder) => reminder !== false);
}

function termReminders({ today, members }: State): Reminder[] {
  return members.flatMap(({ id, name, termEnd }): Reminder[] => {
    if (!termEnd || termEnd > addDays(today, DAYS_OF_WARNING)) return [];
    const text = `${name}’s term ${termEnd < today ? 'ended' : 'ends'} on ${formatDate(termEnd)}.`;
    return [{ text, link: ['Edit Member', `/admin/board?dialog=edit&id=${id}`] }];
  });
}

function setUpReminders({ settings, hasMailServer, isAdmin, administrators, members }: State): Reminder[] {
  const reminders: (Reminder | false)[] = [
    isAdmin &&
      !hasMailServer && { text: 'The site cannot send email yet.', link: ['Set Up Email', '/admin/mail'] },
    !hasName(settings) && {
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
    administrators === 1 && {
      text: 'You are the only administrator. A second one can let you back in if you are locked out.',
      link: ['Invite Someone', '/admin/users?dialog=new&id=admin'],
    },
  ];
  return reminders.filter((reminder) => reminder !== false);
}

/** What is waiting, most urgent first. While the checklist shows, it covers what is left to set up. */
export const listReminders = (state: State, hasChecklist: boolean) =>
  [
    heldAlertReminders,
    alertReminders,
    noticeReminders,
    letterReminders,
    voteReminders,
    requestReminders,
    failureReminders,
    mailboxReminders,
    backupReminders,
    offsiteReminders,
    meetingReminders,
    importReminders,
    ...(hasChecklist ? [] : [setUpReminders]),
    termReminders,
  ]
    .flatMap((list) => list(state))
    .sort((a, b) => Number(!a.isUrgent) - Number(!b.isUrgent));
