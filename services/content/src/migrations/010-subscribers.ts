import { RECORD_COLUMNS } from './record-columns';

export const subscribers = `
  create table content.subscribers (
    ${RECORD_COLUMNS},
    email text unique,
    name text,
    address text,
    phone text,
    neighbourhoods text[] not null default '{}',
    topics text[] not null default '{emergencies,announcements,meetings,projects}',
    frequency text not null default 'at-once',
    status text not null,
    check ((email is null) = (status = 'no-email'))
  );

  create table content.subscription_requests (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default now(),
    "subscriberId" text not null references content.subscribers on delete cascade,
    mailbox text not null,
    neighbourhoods text[] not null,
    topics text[] not null,
    frequency text not null,
    "isOpen" boolean not null
  );
  create index on content.subscription_requests ("subscriberId");
  create index on content.subscription_requests (mailbox);

  create table content.subscription_links (
    "tokenHash" text primary key,
    "subscriberId" text not null references content.subscribers on delete cascade,
    "requestId" text,
    "createdAt" timestamptz(3) not null default now()
  );
  create index on content.subscription_links ("subscriberId", "createdAt");
`;
