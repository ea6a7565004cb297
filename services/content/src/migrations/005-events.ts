import { RECORD_COLUMNS } from './record-columns';

export const events = `
  create table content.event_series (
    ${RECORD_COLUMNS},
    plan jsonb not null,
    "filledThrough" date,
    "sourceUid" text,
    source jsonb
  );
  create index on content.event_series ("sourceUid");

  create table content.events (
    ${RECORD_COLUMNS},
    "seriesId" text not null references content.event_series on delete cascade,
    slot text,
    "parentEventId" text,
    sequence integer not null,
    title text not null,
    description text not null,
    location text,
    "eventType" text not null,
    "rsvpRequired" boolean not null,
    status text not null,
    "allDay" boolean not null,
    "eventDate" timestamptz(3) not null,
    "endDate" timestamptz(3),
    "endsAt" timestamptz(3) not null check ("endsAt" >= "eventDate"),
    "isRecurring" boolean not null,
    "recurrencePattern" text,
    "recurrenceInterval" integer not null,
    "recurrenceCount" integer,
    "recurrenceEndDate" date,
    "recurrenceRule" text
  );
  create index on content.events ("seriesId");
  create index on content.events ("eventDate", id) where "deletedAt" is null;
  create index on content.events ("endsAt") where "deletedAt" is null;
  create index on content.events using gist (
    tstzrange("eventDate", "endsAt", case when "endsAt" = "eventDate" then '[]' else '[)' end)
  ) where "deletedAt" is null;

  create table content.calendar (version bigint not null);
  insert into content.calendar values (0);
  create table content.calendar_feeds (key text primary key, stamp text not null, file bytea not null);
`;
