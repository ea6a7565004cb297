import { RECORD_COLUMNS } from './record-columns';

export const bounces = `
  create table content.bounce_mailbox (
    ${RECORD_COLUMNS},
    host text not null,
    port integer not null,
    security text not null,
    username text not null,
    "encryptedPassword" text
  );
  create unique index on content.bounce_mailbox ((true));

  create table content.bounce_checks (
    fingerprint text primary key,
    cursors jsonb not null default '{}',
    "checkedAt" timestamptz(3),
    "readAt" timestamptz(3),
    problem text,
    "isSignInRefused" boolean not null default false
  );

  create table content.bounces (
    "mailId" text not null,
    "bounceCount" integer not null,
    "createdAt" timestamptz(3) not null default now(),
    cause text not null,
    primary key ("mailId", "bounceCount")
  );
`;
