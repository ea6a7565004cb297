import { RECORD_COLUMNS } from './record-columns';

export const lots = `
  create table content.lots (
    ${RECORD_COLUMNS},
    number text not null,
    parcel text,
    address text,
    neighbourhood text,
    weight text not null default '1',
    balance numeric(12, 2),
    "balanceOn" date,
    check ((balance is null) = ("balanceOn" is null))
  );
  create unique index on content.lots (lower(number)) where "deletedAt" is null;

  create table content.lot_ties (
    ${RECORD_COLUMNS},
    "lotId" text not null references content.lots on delete cascade,
    "subscriberId" text references content.subscribers on delete set null,
    role text not null check (role in ('owner', 'tenant', 'manager')),
    signer text,
    "startsOn" date,
    "endsOn" date check ("endsOn" >= "startsOn")
  );
  create index on content.lot_ties ("lotId");
  create index on content.lot_ties ("subscriberId");

  create table content.owner_links (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default clock_timestamp(),
    "subscriberId" text references content.subscribers on delete cascade,
    purpose text not null check (purpose in ('link', 'new-email', 'code')),
    email text,
    mailbox text,
    "returnTo" text,
    "tokenHash" text unique,
    "attemptHash" text,
    "usedAt" timestamptz(3)
  );
  create index on content.owner_links ("subscriberId");
  create index on content.owner_links (mailbox);

  create table content.directory_entries (
    "subscriberId" text primary key references content.subscribers on delete cascade,
    "showsEmail" boolean not null,
    "showsPhone" boolean not null
  );

  alter table content.settings add "paymentUrl" text;
`;
