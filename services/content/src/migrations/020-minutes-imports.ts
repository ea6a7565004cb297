export const minutesImports = `
  create table content.minutes_import_files (
    id text primary key default gen_random_uuid(),
    "ownerId" text not null,
    fingerprint text not null,
    path text not null,
    stage text not null check (stage in ('packed', 'unread', 'read', 'refused')),
    "objectPath" text,
    file jsonb,
    problem text,
    findings jsonb,
    answers jsonb not null default '{}',
    "claimedBy" text,
    "touchedAt" timestamptz(3) not null default now(),
    unique ("ownerId", fingerprint)
  );
  create index on content.minutes_import_files ("objectPath");
`;
