import { RECORD_COLUMNS } from './record-columns';

export const noticeByLot = `
  create table content.notice_consents (
    ${RECORD_COLUMNS},
    "subscriberId" text not null references content.subscribers on delete cascade,
    email text not null,
    "givenOn" date not null,
    source text not null,
    "recordedBy" text,
    "endedAt" timestamptz(3),
    ending text check (ending in ('withdrawn', 'replaced', 'unsubscribed')),
    "endedBy" text,
    check (("endedAt" is null) = (ending is null))
  );
  create index on content.notice_consents ("subscriberId");
  create index on content.notice_consents (email);

  -- However the unsubscribe is saved, subscribing again must not bring the consent back.
  create function content.end_notice_consents() returns trigger language plpgsql as $$
    begin
      update content.notice_consents set "endedAt" = now(), ending = 'unsubscribed'
      where email = new.email and ending is null;
      return null;
    end $$;
  create trigger end_notice_consents after update of status on content.subscribers for each row
    when (new.status = 'unsubscribed' and old.status not in ('unsubscribed', 'shared'))
    execute function content.end_notice_consents();

  -- Copies, with no foreign key to a lot or a person, so that the record outlives both.
  create table content.meeting_notice_lots (
    id text primary key default gen_random_uuid(),
    "noticeId" text not null references content.meeting_notices,
    position integer not null,
    "lotId" text not null,
    "lotNumber" text not null,
    "lotAddress" text,
    "ownerId" text,
    name text,
    signer text,
    address text,
    email text,
    way text not null check (way in ('email', 'paper')),
    reason text not null,
    consent jsonb,
    "recipientId" text,
    run integer,
    "isLate" boolean not null default false
  );
  create index on content.meeting_notice_lots ("noticeId", "recipientId");

  alter table content.meeting_notices add printing jsonb;
  create index on content.deliveries ("recipientId") where state = 'refused';

  alter table content.settings add "isNoticeByPaper" boolean not null default false;
`;
