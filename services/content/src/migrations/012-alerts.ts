import { RECORD_COLUMNS } from './record-columns';

export const alerts = `
  create table content.alert_updates (
    ${RECORD_COLUMNS},
    "announcementId" text not null references content.announcements,
    text text not null,
    "isAllClear" boolean not null default false,
    notify boolean not null default false
  );
  create index on content.alert_updates ("announcementId", "createdAt" desc);
  create index on content.alert_updates ("createdAt") where "isAllClear";
  create index announcements_alerts on content.announcements (id)
    where priority = 'urgent' or category = 'emergency';

  alter table content.settings add column "emergencyNumbers" text default 'Fire, police or ambulance: 911';
`;
