import { RECORD_COLUMNS } from './record-columns';

export const votes = `
  create table content.votes (
    ${RECORD_COLUMNS},
    title text not null,
    description text,
    "eventId" text references content.events on delete set null,
    state text not null default 'draft',
    "closesAt" timestamptz(3) not null,
    "closesWithMeeting" boolean not null default false,
    "adjournedFromId" text,
    secret boolean not null default false,
    quorum text,
    "recordOn" date,
    "followsSales" boolean not null default false,
    "allowsReplacing" boolean not null default false,
    "coOwnerRule" text not null default 'interest',
    "allowsProxies" boolean not null default true,
    "proxyMonths" integer not null default 11,
    "mostProxies" integer,
    exclusions jsonb not null default '[]',
    "countsExcluded" boolean not null default false,
    questions jsonb not null,
    "openedAt" timestamptz(3),
    "closedAt" timestamptz(3),
    "paperCount" jsonb,
    "sealedAt" timestamptz(3),
    "sealedBy" text,
    "sealedResult" jsonb,
    "meetingNoteId" text references content.meeting_notes on delete set null
  );
  create index on content.votes ("eventId");

  create table content.vote_lots (
    "voteId" text not null references content.votes on delete cascade,
    "lotId" text not null,
    position integer not null,
    number text not null,
    address text,
    weight text not null,
    "excludedBecause" text,
    "followsOthers" boolean not null,
    "votedAt" timestamptz(3),
    way text,
    "isEnvelope" boolean not null default false,
    receipt text,
    answers jsonb,
    presence text,
    primary key ("voteId", "lotId")
  );

  create table content.vote_owners (
    "rowId" uuid primary key default gen_random_uuid(),
    "voteId" text not null references content.votes on delete cascade,
    "lotId" text not null,
    key text not null,
    "subscriberId" text references content.subscribers on delete set null,
    "ownerName" text not null,
    "startsOn" date,
    "tiedAt" timestamptz(3) not null
  );
  create index on content.vote_owners ("voteId", "lotId");
  create index on content.vote_owners ("subscriberId");

  create table content.ballot_boxes (
    "voteId" text primary key references content.votes on delete cascade,
    ballots text[] not null default '{}',
    totals jsonb
  );

  create table content.vote_keys (
    "tokenHash" text not null,
    "voteId" text not null references content.votes on delete cascade,
    "subscriberId" text not null references content.subscribers on delete cascade,
    email text,
    primary key ("tokenHash", "subscriberId")
  );
  create index on content.vote_keys ("subscriberId");

  create table content.proxies (
    ${RECORD_COLUMNS},
    "voteId" text not null references content.votes on delete cascade,
    "lotId" text not null,
    "holderKey" text not null,
    "holderName" text not null,
    kind text not null,
    answers jsonb,
    "datedOn" date not null,
    source text not null,
    ending text,
    "endedOn" date
  );
  create index on content.proxies ("voteId", "lotId");

  create table content.attendance (
    "eventId" text not null references content.events on delete cascade,
    key text not null,
    "isPresent" boolean not null,
    at timestamptz(3) not null,
    primary key ("eventId", key)
  );

  create table content.vote_entries (
    ${RECORD_COLUMNS},
    "voteId" text not null references content.votes on delete cascade,
    kind text not null,
    text text not null,
    decision jsonb,
    "authorName" text not null
  );
  create index on content.vote_entries ("voteId");
`;
