import { RECORD_COLUMNS } from './record-columns';

export const documents = `
  create table content.documents (
    ${RECORD_COLUMNS},
    "projectId" text references content.projects on delete cascade,
    "objectPath" text not null unique,
    "fileName" text not null,
    "originalName" text not null,
    "fileSize" integer not null,
    "mimeType" text not null,
    description text,
    category text not null,
    visibility text not null default 'public' check (visibility in ('public', 'board')),
    "isPublic" boolean not null default false,
    "uploadedById" text not null,
    "uploaderName" text not null,
    "uploaderLastName" text not null,
    "uploaderEmail" text not null
  );
  create index on content.documents ("projectId");
`;
