export const bin = `
  alter table content.notice_rules add "formerSeriesIds" text[] not null default '{}';

  create table content.calendar_deletions (
    id text primary key references content.events on delete cascade,
    "deletedAt" timestamptz(3) not null,
    "deletedBy" text,
    scope text not null,
    plan jsonb not null,
    slots jsonb not null
  );

  insert into content.calendar_deletions
    select distinct on (series.id) date.id, date."deletedAt", null, 'all', plan,
      jsonb_object_agg(date.id, slot) over (partition by series.id)
    from content.event_series series join content.events date on "seriesId" = series.id
    where date."deletedAt" >= series."deletedAt" and slot is not null
      and plan #> array['exceptions', slot, 'isDeleted'] is null
    order by series.id, slot;

  insert into content.calendar_deletions
    select date.id, date."deletedAt", null, 'this', plan, jsonb_build_object(date.id, slot)
    from content.event_series series join content.events date on "seriesId" = series.id
    where series."deletedAt" is null and date."deletedAt" is not null
      and plan #> array['exceptions', slot, 'isDeleted'] is not null;
`;
