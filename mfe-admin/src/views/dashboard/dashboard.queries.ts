import { addDays, toLocalDate, nullOnStatus, type Api } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

/** Older meetings get no reminder about missing notes. */
const DAYS_TO_WRITE_NOTES = 90;
/** An annual meeting's minutes wait a year for their approval. */
const DAYS_TO_APPROVE_NOTES = 400;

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

async function readMeetings(api: Api, today: string) {
  const lately = { startDate: addDays(today, -DAYS_TO_WRITE_NOTES), endDate: addDays(today, -1) };
  const [{ meeting }, dueNotices, dueLetters, meetings, notes, importLines] = await Promise.all([
    api('GET /api/next-meeting'),
    api('GET /api/admin/notices-due'),
    api('GET /api/admin/letters-due'),
    api('GET /api/events', { query: { ...lately, type: 'board-meeting' } }),
    api('GET /api/meeting-notes', {
      query: { startDate: addDays(today, -DAYS_TO_APPROVE_NOTES), endDate: today },
    }),
    api('GET /api/admin/minutes-import'),
  ]);
  return {
    nextMeeting: meeting,
    dueNotices,
    dueLetters,
    meetings: meetings.items,
    notes: notes.items,
    importLines,
  };
}

async function readVotes(api: Api) {
  const [open, closed] = await Promise.all([
    api('GET /api/admin/votes', { query: { state: 'open' } }),
    api('GET /api/admin/votes', { query: { state: 'closed' } }),
  ]);
  const withTurnout = open.items.map(async (vote) => ({
    ...vote,
    turnout: await api('GET /api/admin/votes/:id/turnout', { params: { id: vote.id } }),
  }));
  return { openVotes: await Promise.all(withTurnout), closedVotes: closed.items };
}

async function readMail(api: Api, isAdmin: boolean) {
  const [{ heldAlerts, isDelivered }, late, unanswered, undelivered, alerts, bounces] = await Promise.all([
    api('GET /api/admin/mail'),
    api('GET /api/admin/requests', { query: { state: 'late', limit: 3 } }),
    api('GET /api/admin/requests', { query: { state: 'unanswered', limit: 0 } }),
    api('GET /api/admin/requests', { query: { state: 'undelivered', limit: 0 } }),
    api('GET /api/admin/alerts'),
    isAdmin ? api('GET /api/admin/bounce-mailbox') : null,
  ]);
  return {
    heldAlerts,
    hasMailServer: isDelivered,
    late,
    unanswered: unanswered.total,
    undelivered: undelivered.total,
    alerts: alerts.items,
    mailboxProblem: bounces?.problem,
  };
}

async function readSite(api: Api, isAdmin: boolean) {
  const none = { query: { limit: 0 } };
  const [settings, users, members, residents, announcements, meetings, imports, { failed }] =
    await Promise.all([
      api('GET /api/settings'),
      isAdmin ? api('GET /api/admin/users', { query: {} }) : null,
      api('GET /api/board-members', { query: {} }),
      api('GET /api/admin/subscribers', none),
      api('GET /api/admin/announcements', none),
      api('GET /api/events', { query: { type: 'board-meeting', limit: 0 } }),
      api('GET /api/admin/imports', { query: {} }),
      api('GET /api/admin/health/failed-jobs'),
    ]);
  return {
    settings,
    isAdmin,
    administrators: users?.items.filter(({ access }) => access === 'admin').length ?? 0,
    members: members.items.filter(({ isActive }) => isActive),
    hasResidents: residents.total > 0,
    hasAnnouncements: announcements.total > 0,
    hasMeetings: meetings.total > 0,
    imports: imports.items,
    failedJobs: failed,
  };
}

/** Only administrators see these. Nothing is asked while the service that knows is down. */
async function readBackups(api: Api, isAdmin: boolean) {
  const [backupStatus, offsite] = await Promise.all([
    isAdmin ? api('GET /api/admin/backups').catch(nullOnStatus(503)) : null,
    isAdmin ? api('GET /api/admin/offsite-backups').catch(nullOnStatus(503)) : null,
  ]);
  return { backupStatus, offsite };
}

async function readState(api: Api, isAdmin: boolean) {
  const today = toLocalDate(Date.now());
  const [meetings, votes, mail, site, backups] = await Promise.all([
    readMeetings(api, today),
    readVotes(api),
    readMail(api, isAdmin),
    readSite(api, isAdmin),
    readBackups(api, isAdmin),
  ]);
  return { today, now: Date.now(), ...meetings, ...votes, ...mail, ...site, ...backups };
}
export type SiteState = Awaited<ReturnType<typeof readState>>;

/** Read afresh on each visit, or a line that is done would vanish and move the others under a finger. */
export const stateQuery = (isAdmin: boolean) =>
  queryOptions({
    ...apiQuery(['admin', 'site-state', isAdmin], (api) => readState(api, isAdmin)),
    staleTime: 0,
    gcTime: 0,
  });
