import type { Schema } from '@cairn/runtime';

// Part of released migrations, so it never changes. Milliseconds are all that JavaScript keeps of a time.
const RECORD_COLUMNS = `
  id text primary key default gen_random_uuid(),
  "createdAt" timestamptz(3) not null default now(),
  "updatedAt" timestamptz(3) not null default now(),
  "deletedAt" timestamptz(3)`;

export const contentSchema: Schema = {
  name: 'content',
  migrations: {
    '001-settings': `
      create table content.settings (
        ${RECORD_COLUMNS},
        name text not null,
        initials text,
        tagline text,
        email text,
        "boardEmail" text,
        phone text,
        "mailingAddress" text,
        neighbourhoods text[] not null default '{}',
        "governanceText" text,
        "attendanceText" text,
        check (id = 'site')
      );
      insert into content.settings (id, name, "governanceText", "attendanceText") values (
        'site',
        'Community Association',
        'Elections are held annually at the November community meeting. Terms are typically 2-3 years.',
        'Board meetings are open to all residents, and you are welcome to attend.'
      );
    `,

    '002-announcements': `
      create table content.announcements (
        ${RECORD_COLUMNS},
        title text not null,
        content text not null,
        excerpt text,
        category text not null default 'general',
        priority text not null default 'normal',
        "isPublished" boolean not null default false,
        "publishedAt" timestamptz(3),
        "expiresAt" timestamptz(3),
        check (not "isPublished" or "publishedAt" is not null)
      );
      create index on content.announcements ((priority = 'urgent') desc, "publishedAt" desc, id)
        where "isPublished" and "deletedAt" is null;
      create index on content.announcements ("publishedAt") where "isPublished" and "deletedAt" is null;
    `,

    '003-projects': `
      create table content.projects (
        ${RECORD_COLUMNS},
        title text not null,
        summary text not null,
        description text not null,
        category text not null,
        status text not null default 'planning',
        progress integer not null default 0 check (progress between 0 and 100),
        "leadId" text,
        "leadName" text,
        "startDate" date,
        "expectedCompletion" date,
        "actualCompletion" date
      );

      create table content.project_updates (
        ${RECORD_COLUMNS},
        "projectId" text not null references content.projects on delete cascade,
        title text not null,
        content text not null,
        "updateType" text not null default 'general',
        "authorId" text not null,
        "authorName" text not null,
        "authorLastName" text not null,
        "authorEmail" text not null
      );
      create index on content.project_updates ("projectId", "createdAt" desc);
    `,

    '004-documents': `
      create table content.documents (
        ${RECORD_COLUMNS},
        "projectId" text not null references content.projects on delete cascade,
        "objectPath" text not null unique,
        "fileName" text not null,
        "originalName" text not null,
        "fileSize" integer not null,
        "mimeType" text not null,
        description text,
        category text not null default 'general',
        visibility text not null default 'public' check (visibility in ('public', 'board')),
        "isPublic" boolean not null default false,
        "uploadedById" text not null,
        "uploaderName" text not null,
        "uploaderLastName" text not null,
        "uploaderEmail" text not null
      );
      create index on content.documents ("projectId");
    `,

    '005-events': `
      create table content.event_series (
        ${RECORD_COLUMNS},
        plan jsonb not null,
        "filledThrough" date,
        "sourceUid" text,
        "sourceHash" text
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
    `,
  },
};
