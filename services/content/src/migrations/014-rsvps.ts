import { RECORD_COLUMNS } from './record-columns';

export const rsvps = `
  alter table content.events add column "rsvpCapacity" integer;
  -- The file's plan too, or the next import would take the new detail for a change.
  update content.event_series set
    plan = jsonb_set(plan, '{details,rsvpCapacity}', 'null'),
    source = jsonb_set(source, '{plan,details,rsvpCapacity}', 'null');

  create table content.rsvps (
    ${RECORD_COLUMNS},
    "eventId" text not null references content.events on delete cascade,
    name text not null,
    email text,
    phone text,
    "partySize" integer not null check ("partySize" > 0),
    "isByBoard" boolean not null,
    "answeredFor" jsonb not null,
    told jsonb not null,
    "remindAt" timestamptz(3),
    "firstEventId" text not null,
    sequence integer not null,
    unique ("eventId", email)
  );

  create table content.rsvp_links (
    "tokenHash" text primary key,
    "rsvpId" text not null references content.rsvps on delete cascade
  );
  create index on content.rsvp_links ("rsvpId");
`;
