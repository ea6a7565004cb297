import { RECORD_COLUMNS } from './record-columns';

export const meetings = `
  create table content.meeting_notes (
    ${RECORD_COLUMNS},
    title text not null,
    "meetingDate" date not null,
    "meetingType" text not null default 'board-meeting',
    visibility text not null default 'public' check (visibility in ('public', 'board')),
    summary text not null,
    content text not null,
    duration text,
    attendees text,
    "agendaItems" text,
    "pdfUrl" text,
    "recordingUrl" text,
    "searchText" text not null
  );
  create index on content.meeting_notes ("meetingDate" desc, id) where "deletedAt" is null;

  alter table content.documents
    add "meetingNoteId" text references content.meeting_notes on delete cascade,
    add "announcementId" text references content.announcements on delete cascade,
    add "eventId" text references content.events on delete cascade,
    add check (num_nonnulls("projectId", "meetingNoteId", "announcementId", "eventId") = 1);
  create index on content.documents ("meetingNoteId");
  create index on content.documents ("announcementId");
  create index on content.documents ("eventId");
`;
