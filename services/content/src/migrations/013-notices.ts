import { RECORD_COLUMNS } from './record-columns';

export const notices = `
  create table content.notice_rules (
    ${RECORD_COLUMNS},
    name text not null,
    "leastDays" integer not null,
    "mostDays" integer check ("mostDays" >= "leastDays")
  );

  alter table content.event_series add "noticeRuleId" text;
  alter table content.events add "noticeRuleId" text, add agenda text;

  create table content.meeting_notices (
    ${RECORD_COLUMNS},
    "eventId" text references content.events on delete set null,
    "announcementId" text not null,
    "mailingId" text not null references content.mailings,
    "givenAt" timestamptz(3) not null,
    "givenBy" text not null,
    posting jsonb not null,
    rule jsonb,
    reach jsonb not null,
    pinned jsonb,
    "lettersPosted" jsonb
  );
  create index on content.meeting_notices ("eventId");

  create table content.meeting_notice_recipients (
    "noticeId" text not null references content.meeting_notices,
    "subscriberId" text not null references content.subscribers on delete cascade,
    way text not null check (way in ('email', 'post', 'none')),
    name text,
    email text,
    address text,
    phone text,
    primary key ("noticeId", "subscriberId")
  );
  create index on content.meeting_notice_recipients ("subscriberId");
`;
