const TABLES = ['announcements', 'event_series', 'events', 'pages', 'projects', 'redactions'];

export const visibility = `
  ${TABLES.map((table) => `alter table content.${table} add visibility text not null default 'public';`).join('\n')}

  alter table content.documents drop constraint documents_visibility_check;
  alter table content.meeting_notes drop constraint meeting_notes_visibility_check;
  ${[...TABLES, 'documents', 'meeting_notes'].map((table) => `alter table content.${table} add check (visibility in ('public', 'owners', 'board'));`).join('\n')}

  drop index content.announcements_live;
  create index announcements_live on content.announcements ("publishedAt")
    include ("expiresAt", "reachedAt", visibility) where "isPublished" and "deletedAt" is null;
`;
