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
  },
};
