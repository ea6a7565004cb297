import type { Schema } from '@cairn/runtime';

export const documentsSchema: Schema = {
  name: 'documents',
  migrations: {
    '001-files': `
      create table documents.files (
        key text primary key default gen_random_uuid(),
        "fileName" text not null,
        "issuedAt" timestamptz(3) not null default now(),
        "claimedAt" timestamptz(3),
        "storedAt" timestamptz(3),
        size integer,
        "mimeType" text,
        sha256 text
      );
    `,
    '002-pictures': `alter table documents.files add column kind text not null default 'document';`,
  },
};
