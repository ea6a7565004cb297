import { RECORD_COLUMNS } from './record-columns';

export const pages = `
  create table content.pages (
    ${RECORD_COLUMNS},
    slug text not null unique,
    title text not null,
    body text not null,
    words text not null,
    "isPublished" boolean not null default false,
    "wasPublished" boolean not null default false,
    "isInNavigation" boolean not null default false,
    position integer not null
  );
`;
