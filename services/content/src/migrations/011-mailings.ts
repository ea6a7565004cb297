export const mailings = `
  alter table content.announcements
    add neighbourhoods text[] not null default '{}',
    add notify boolean not null default false;

  create table content.mailings (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default clock_timestamp(),
    kind text not null,
    "recordId" text not null,
    "isEmergency" boolean not null default false,
    details jsonb
  );
  create index on content.mailings ("recordId");

  create table content.deliveries (
    id text primary key default gen_random_uuid(),
    "mailingId" text not null references content.mailings on delete cascade,
    "recipientId" text not null,
    state text not null,
    "endedAt" timestamptz(3),
    refusal text,
    "isAddressWrong" boolean not null default false,
    "digestId" text,
    unique ("mailingId", "recipientId")
  );
  create index on content.deliveries ("recipientId");
`;
