import { RECORD_COLUMNS } from './record-columns';

export const links = `
  create table content.local_links (
    ${RECORD_COLUMNS},
    name text not null,
    url text not null,
    category text not null,
    description text,
    phone text
  );
`;
