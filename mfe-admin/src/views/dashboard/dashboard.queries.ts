import { addDays, toLocalDate, nullOnStatus } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';
import { listReminders } from './reminders';

/** Older meetings get no reminder about missing notes. */
const DAYS_TO_WRITE_NOTES = 90;

/** With a limit of 0, a list returns only its total. */
export const countsQuery = apiQuery(['admin', 'counts'], async (api) => {
  const [planning, inProgress, events, meetings, members, announcements] = await Promise.all([
    api('GET /api/projects', { query: { status: 'planning', limit: 0 } }),
    api('GET /api/projects', { query: { status: 'in-progress', limit: 0 } }),
    api('GET /api/events', { query: { when: 'upcoming', status: 'confirmed', limit: 0 } }),
    api('GET /api/meeting-notes', { query: { limit: 0 } }),
    api('GET /api/board-members', { query: {} }),
    api('GET /api/announcements', { query: { limit: 0 } }),
  ]);
  return {
    activeProjects: planning.total + inProgress.total,
    upcomingEvents: events.total,
    meetingNotes: meetings.total,
    activeMembers: members.items.filter(({ isActive }) => isActive).length,
    publishedAnnouncements: announcements.total,
  };
});

export const mailStatusQuery = queryOptions({
  ...apiQuery(['admin', 'mail-status'], (api) => api('GET /api/admin/mail')),
  staleTime: 0,
  refetchInterval: 30_000,
});

/** Refetched on each visit, because mail fails and terms expire by themselves. */
export const remindersQuery = queryOptions({
  ...apiQuery(['admin', 'reminders'], async (api) => {
    const today = toLocalDate(Date.now());
    const lately = { startDate: addDays(today, -DAYS_TO_WRITE_NOTES), endDate: addDays(today, -1) };
    const [settings, mail, undelivered, users, members, meetings, notes, backupStatus, alerts] =
      await Promise.all([
        api('GET /api/settings'),
        api('GET /api/admin/mail'),
        api('GET /api/admin/messages', { query: { undelivered: true, limit: 0 } }),
        api('GET /api/admin/users', { query: { limit: 0 } }),
        api('GET /api/board-members', { query: {} }),
        api('GET /api/events', { query: { ...lately, type: 'board-meeting' } }),
        api('GET /api/meeting-notes', { query: lately }),
        api('GET /api/admin/backups').catch(nullOnStatus(503)),
        api('GET /api/admin/alerts'),
      ]);
    return listReminders({
      today,
      alerts: alerts.items,
      settings,
      heldAlerts: mail.heldAlerts,
      hasMailServer: mail.isDelivered,
      undelivered: undelivered.total,
      accounts: users.total,
      backupStatus,
      members: members.items.filter(({ isActive }) => isActive),
      meetings: meetings.items,
      notes: notes.items,
    });
  }),
  staleTime: 0,
});
