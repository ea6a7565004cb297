import { RECORD_COLUMNS } from './record-columns';

export const settings = `
  create table content.settings (
    ${RECORD_COLUMNS},
    name text not null,
    initials text,
    tagline text,
    email text,
    "boardEmail" text,
    phone text,
    "mailingAddress" text,
    neighbourhoods text[] not null default '{}',
    "governanceText" text,
    "attendanceText" text,
    check (id = 'site')
  );
  insert into content.settings (id, name, "governanceText", "attendanceText") values (
    'site',
    'Community Association',
    'Elections are held annually at the November community meeting. Terms are typically 2-3 years.',
    'Board meetings are open to all residents, and you are welcome to attend.'
  );
`;
