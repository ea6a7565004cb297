import type { Schema } from '@cairn/runtime';

export const identitySchema: Schema = {
  name: 'identity',
  migrations: {
    '001-users': `
      create table identity.users (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        "updatedAt" timestamptz(3) not null default now(),
        "deletedAt" timestamptz(3),
        email text not null unique,
        "passwordHash" text not null,
        "credentialVersion" integer not null default 1,
        "firstName" text not null,
        "lastName" text not null,
        role text not null default 'board-member',
        "profileImageUrl" text
      );
    `,
    '002-invitations-and-links': `
      create table identity.invitations (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        "updatedAt" timestamptz(3) not null default now(),
        "deletedAt" timestamptz(3),
        email text not null unique,
        "firstName" text not null,
        "lastName" text not null,
        role text not null default 'board-member',
        "invitedById" text not null references identity.users on delete cascade,
        delivery text
      );

      create table identity.password_links (
        "tokenHash" text primary key,
        "expiresAt" timestamptz(3) not null,
        "userId" text references identity.users on delete cascade,
        "invitationId" text references identity.invitations on delete cascade,
        "copiedById" text references identity.users on delete cascade,
        "requestId" text,
        check (num_nonnulls("userId", "invitationId") = 1)
      );

      create table identity.link_requests (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        email text not null
      );

      create table identity.notices (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        "toName" text not null,
        "toAddress" text not null,
        change text not null,
        name text not null,
        email text not null,
        "byName" text
      );
    `,
    '003-test-mails': `
      create table identity.test_mails (
        id text primary key,
        "userId" text not null unique references identity.users on delete cascade,
        "to" text not null,
        "askedAt" timestamptz(3) not null default now(),
        outcome text not null default 'waiting',
        reason text
      );
    `,
    '004-test-new-details': `
      alter table identity.test_mails add change jsonb, add "isOfNewDetails" boolean not null default false;
    `,
    '005-access': `
      alter table identity.users add access text not null default 'admin'
        check (access in ('admin', 'board', 'editor', 'alerts'));
      alter table identity.invitations add access text not null default 'admin'
        check (access in ('admin', 'board', 'editor', 'alerts'));
      alter table identity.notices add access text not null default 'admin';
    `,
    '006-second-step': `
      alter table identity.users
        add "hasSecondStep" boolean not null default false,
        add "wrongCodes" integer not null default 0,
        add "codesRefusedUntil" timestamptz(3);

      create table identity.second_step_methods (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        "lastUsedAt" timestamptz(3),
        "userId" text not null references identity.users on delete cascade,
        kind text not null check (kind in ('authenticator', 'passkey')),
        name text not null,
        credential jsonb not null
      );
      create index on identity.second_step_methods ("userId");

      create table identity.recovery_codes (
        "userId" text not null references identity.users on delete cascade,
        "codeHash" text not null,
        primary key ("userId", "codeHash")
      );

      create table identity.challenges (
        "tokenHash" text primary key,
        "expiresAt" timestamptz(3) not null,
        "userId" text not null references identity.users on delete cascade,
        "credentialVersion" integer not null,
        purpose text not null,
        "encryptedKey" text
      );

      create table identity.sign_in_policy (
        id text primary key check (id = 'site'),
        "createdAt" timestamptz(3) not null default now(),
        "updatedAt" timestamptz(3) not null default now(),
        "deletedAt" timestamptz(3),
        "isRequired" boolean not null default false
      );
      insert into identity.sign_in_policy (id, "updatedAt") values ('site', 'epoch');
    `,
    '007-door-access': `
      alter table identity.users drop constraint users_access_check,
        add constraint users_access_check check (access in ('admin', 'board', 'editor', 'alerts', 'door'));
      alter table identity.invitations drop constraint invitations_access_check,
        add constraint invitations_access_check check (access in ('admin', 'board', 'editor', 'alerts', 'door'));
    `,
    '008-requests-access': `
      alter table identity.users drop constraint users_access_check,
        add constraint users_access_check check (access in ('admin', 'board', 'editor', 'alerts', 'door', 'requests'));
      alter table identity.invitations drop constraint invitations_access_check,
        add constraint invitations_access_check check (access in ('admin', 'board', 'editor', 'alerts', 'door', 'requests'));
    `,
  },
};
