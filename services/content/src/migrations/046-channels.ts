import { RECORD_COLUMNS } from './record-columns';

export const channels = `
  alter table content.mailings add channel text not null default 'mail';
  create unique index on content.mailings (kind, "recordId", channel) where channel <> 'mail';
  -- Empty, so that an edit does not send an earlier alert to phones as if it were new.
  insert into content.mailings (kind, "recordId", channel, "isEmergency")
    select distinct kind, "recordId", phone_channel, true
    from content.mailings, unnest(array['push', 'text', 'call']) as phone_channel
    where kind in ('announcement', 'alert-update') and "isEmergency";
  alter table content.announcements add "isDrill" boolean not null default false;

  create table content.push_subscriptions (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default now(),
    endpoint text not null unique,
    p256dh text not null,
    auth text not null,
    neighbourhoods text[] not null default '{}',
    "subscriberId" text references content.subscribers on delete set null
  );
  create index on content.push_subscriptions ("subscriberId");

  create table content.phones (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default now(),
    number text not null unique,
    "isLandline" boolean not null default false,
    neighbourhoods text[] not null default '{}',
    "confirmedAt" timestamptz(3),
    "leftAt" timestamptz(3),
    "isBlocked" boolean not null default false,
    "stoppedConsent" jsonb
  );

  alter table content.subscribers add "textNumber" text, add "isLandline" boolean not null default false;
  create index on content.subscribers ("textNumber") where "textNumber" is not null;

  create table content.text_codes (
    id text primary key default gen_random_uuid(),
    "createdAt" timestamptz(3) not null default clock_timestamp(),
    number text not null,
    "isLandline" boolean not null default false,
    neighbourhoods text[] not null default '{}',
    "triesLeft" integer not null default 5
  );

  create table content.text_settings (
    ${RECORD_COLUMNS},
    "accountSid" text not null,
    "from" text not null,
    "encryptedToken" text not null,
    "isOn" boolean not null,
    check (id = 'text')
  );

  create table content.alert_doors (
    "announcementId" text not null references content.announcements on delete cascade,
    "doorId" text not null,
    team integer,
    "tickedAt" timestamptz(3),
    "tickedBy" text,
    primary key ("announcementId", "doorId")
  );
`;
