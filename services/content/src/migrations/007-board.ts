import { RECORD_COLUMNS } from './record-columns';

export const board = `
  create table content.board_members (
    ${RECORD_COLUMNS},
    name text not null,
    position text not null,
    email text,
    phone text,
    bio text,
    "profileImageUrl" text,
    "termStart" date,
    "termEnd" date,
    "isActive" boolean not null default true,
    "displayOrder" integer not null default 0
  );
`;
