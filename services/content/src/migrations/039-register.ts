export const register = String.raw`
  alter table content.lots add "balanceSavedAt" timestamptz(3);
  alter table content.lot_ties
    add "formerName" text,
    add "hasAddedPerson" boolean not null default false;

  create table content.replaced_details (
    "subscriberId" text references content.subscribers on delete cascade,
    "lotId" text references content.lots on delete cascade,
    hash text not null,
    check (num_nonnulls("subscriberId", "lotId") = 1),
    unique ("subscriberId", hash),
    unique ("lotId", hash)
  );

  create function content.natural_key(text) returns text language sql immutable strict as $$
    select regexp_replace(regexp_replace(lower($1), '\d+', repeat('0', 20) || '\&', 'g'), '0*(\d{20})', '\1', 'g')
  $$;
  create index on content.lots ((content.natural_key(number) collate "C"), id) where "deletedAt" is null;

  create trigger forget_imported_record after delete on content.lots
    for each row execute function content.forget_imported_record();
  create trigger forget_imported_record after delete on content.lot_ties
    for each row execute function content.forget_imported_record();
`;
