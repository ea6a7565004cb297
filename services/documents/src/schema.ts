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
    '003-archives': `
      create index on documents.files (sha256);
      create table documents.archives (
        id text primary key default gen_random_uuid(),
        "fileName" text not null,
        "touchedAt" timestamptz(3) not null default now(),
        "isComplete" boolean not null default false
      );
      create table documents.archive_parts (
        "archiveId" text not null references documents.archives on delete cascade,
        number integer not null,
        size integer not null,
        etag text,
        primary key ("archiveId", number)
      );
    `,
    '004-record-exports': `
      create table documents.record_exports (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        size bigint,
        problem text
      );
    `,
    '005-picture-uses': `alter table documents.files add column use text;`,
    '006-export-revisions': `alter table documents.record_exports add column "revisionsSeen" integer;`,
    '007-picture-sizes': `alter table documents.files add column width integer, add column height integer;`,
    '008-wordpress-imports': `
      create table documents.wordpress_imports (
        id text primary key default gen_random_uuid(),
        "createdAt" timestamptz(3) not null default now(),
        "fileId" text not null,
        "fileName" text not null,
        "uploadsId" text,
        "uploadsName" text,
        stage text not null default 'checking',
        percent integer not null default 0,
        report json,
        problem text,
        actor jsonb,
        "importId" text
      );
    `,
    '009-attachments': `
      alter table documents.files add column sender text;
      create index on documents.files ("issuedAt") where sender is not null;
    `,
    '010-offsite-backups': `
      create table documents.offsite_settings (
        id text primary key default 'offsite' check (id = 'offsite'),
        "createdAt" timestamptz(3) not null default now(),
        "updatedAt" timestamptz(3) not null default now(),
        "deletedAt" timestamptz(3),
        endpoint text not null,
        region text not null,
        bucket text not null,
        "accessKeyId" text not null,
        "encryptedSecret" text not null,
        recipient text not null,
        "siteUrl" text,
        "isOn" boolean not null
      );
      create table documents.offsite_copies (
        endpoint text not null,
        bucket text not null,
        key text not null,
        "createdAt" timestamptz(3) not null,
        "isComplete" boolean not null,
        "sentAt" timestamptz(3),
        size bigint not null default 0,
        sha256 text not null default '',
        primary key (endpoint, bucket, key)
      );
      create table documents.backup_outcomes (
        name text primary key,
        "triedAt" timestamptz(3) not null,
        "passedAt" timestamptz(3),
        problem text,
        detail text,
        "isPartial" boolean not null
      );
    `,
  },
};
