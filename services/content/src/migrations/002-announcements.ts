import { RECORD_COLUMNS } from './record-columns';

export const announcements = `
  create table content.announcements (
    ${RECORD_COLUMNS},
    title text not null,
    content text not null,
    excerpt text,
    category text not null default 'general',
    priority text not null default 'normal',
    "isPublished" boolean not null default false,
    "publishedAt" timestamptz(3),
    "expiresAt" timestamptz(3),
    check (not "isPublished" or "publishedAt" is not null)
  );
  create index on content.announcements ((priority = 'urgent') desc, "publishedAt" desc, id)
    where "isPublished" and "deletedAt" is null;
  create index on content.announcements ("publishedAt") where "isPublished" and "deletedAt" is null;
`;
