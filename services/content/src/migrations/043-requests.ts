import { indexed } from './indexed';
import { RECORD_COLUMNS } from './record-columns';

const kinds = `
  create table content.request_kinds (
    ${RECORD_COLUMNS},
    position serial,
    name text not null,
    description text,
    questions text,
    days integer,
    "isBusinessDays" boolean not null default false,
    purpose text not null default 'general',
    "isOffered" boolean not null default true,
    "assigneeId" text,
    "handlerIds" text[] not null default '{}'
  );
  insert into content.request_kinds (id, name, description, questions, days, "isBusinessDays", purpose) values
    ('road-and-snow', 'Road and snow', 'An unplowed road, a pothole, a fallen tree or a blocked culvert.',
      'Can a car get past\\?', 3, false, 'general'),
    ('water', 'Water', 'A leak, low pressure or no water.',
      'When did it start\\?', 2, false, 'general'),
    ('architectural-review', 'Architectural review', 'Ask for approval before you build, paint or fence.',
      E'What are the size, materials and colors\\?\\nWhen would the work start and end\\?', 30, false, 'decision'),
    ('records', 'Records', 'A copy of the association’s records.',
      'Which dates should they cover\\?', 10, true, 'general'),
    ('resale', 'Resale', 'Papers for a sale or a loan, for owners, agents and title companies.',
      'When is the closing\\?', 10, false, 'resale'),
    ('other', 'Other', 'Anything else for the board.', null, 10, true, 'general');
`;

const tables = `
  create table content.requests (
    ${RECORD_COLUMNS},
    number serial unique,
    "kindId" text not null default 'other' references content.request_kinds on delete set default,
    name text not null,
    email text,
    mailbox text,
    phone text,
    location text,
    topic text,
    "lotId" text references content.lots on delete set null,
    status text not null default 'open',
    "dueOn" date,
    "remindedOn" date,
    "isUnanswered" boolean not null default true,
    "needsAnswer" boolean not null default true,
    "assigneeId" text,
    "mergedIntoId" text references content.requests on delete set null,
    decision jsonb,
    "closedAt" timestamptz(3)
  );
  alter sequence content.requests_number_seq restart 1001;
  create index on content.requests ("closedAt" desc, "dueOn", number) include ("needsAnswer") where "mergedIntoId" is null;
  create index on content.requests ("mergedIntoId") where "mergedIntoId" is not null;
  create index on content.requests ("lotId") where "lotId" is not null;
  create index on content.requests (mailbox);

  create table content.request_links (
    "tokenHash" text primary key,
    "requestId" text not null references content.requests on delete cascade
  );
  create index on content.request_links ("requestId");

  create table content.known_problems (
    ${RECORD_COLUMNS},
    "requestId" text not null unique references content.requests on delete cascade,
    "kindId" text not null,
    title text not null,
    description text
  );

  create table content.attachments (
    "messageId" text not null references content.messages on delete cascade,
    position integer not null,
    key text not null,
    "fileName" text not null,
    size integer not null,
    "mimeType" text not null,
    primary key ("messageId", position)
  );
  create index on content.attachments (key);

  alter table content.settings add "monthsToKeepRequests" integer default 36;
`;

// Each message becomes a request. One that has been read is closed as of now, so that it is kept for the whole period.
const messages = `
  insert into content.requests (id, "createdAt", "updatedAt", name, email, status, "isUnanswered", "needsAnswer", "closedAt")
    select id, "createdAt", "updatedAt", "senderName", "senderEmail",
      case when "readAt" is null then 'open' else 'closed' end, "readAt" is null, "readAt" is null,
      case when "readAt" is not null then now() end
    from content.messages order by "createdAt", id;

  alter table content.messages
    add "requestId" text references content.requests on delete cascade,
    add position serial,
    add "groupId" text not null default gen_random_uuid(),
    add type text not null default 'asker',
    add status text,
    alter "senderEmail" drop not null,
    alter subject drop not null,
    drop "readAt";
  update content.messages set "requestId" = id;
  alter table content.messages alter "requestId" set not null;
  create index on content.messages ("requestId");
  create index on content.messages ("requestId") where outcome is null or outcome in ('refused', 'saved');
`;

const search = [
  indexed({
    table: 'known_problems',
    kind: 'known-problem',
    title: 'title',
    text: `coalesce(description, '')`,
  }),
  indexed({
    table: 'settings',
    kind: 'requests',
    title: `'Make a request'`,
    text: `'Tell the board of a problem, or ask it for an approval or for papers.'`,
    extra: `'complaint'`,
  }),
];

export const requests = [kinds, tables, messages, ...search].join('\n');
