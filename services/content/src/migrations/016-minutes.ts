import { RECORD_COLUMNS } from './record-columns';

export const minutes = `
  alter table content.meeting_notes
    add state text check (state in ('draft', 'approved')),
    add "approvedOn" date,
    add "eventId" text references content.events on delete set null;
  create index on content.meeting_notes ("eventId");

  create table content.motions (
    ${RECORD_COLUMNS},
    "meetingNoteId" text not null references content.meeting_notes on delete cascade,
    position integer not null,
    wording text not null,
    mover text,
    seconder text,
    outcome text not null,
    "votesFor" integer,
    "votesAgainst" integer,
    abstentions integer,
    "rollCall" jsonb,
    "projectId" text references content.projects on delete set null
  );
  create index on content.motions ("meetingNoteId", position);
  create index on content.motions ("projectId");

  create table content.amendments (
    ${RECORD_COLUMNS},
    "meetingNoteId" text not null references content.meeting_notes on delete cascade,
    "motionId" text references content.motions on delete set null,
    "amendedOn" date not null,
    text text not null,
    reason text not null,
    "authorName" text not null
  );
  create index on content.amendments ("meetingNoteId");
  create index on content.amendments ("motionId");

  create table content.redactions (
    ${RECORD_COLUMNS},
    "meetingNoteId" text not null references content.meeting_notes on delete cascade,
    action text not null check (action in ('words', 'file-replaced', 'file-removed', 'withdrawn')),
    reason text not null,
    "authorName" text not null
  );
  create index on content.redactions ("meetingNoteId");
`;
