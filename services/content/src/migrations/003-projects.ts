import { RECORD_COLUMNS } from './record-columns';

export const projects = `
  create table content.projects (
    ${RECORD_COLUMNS},
    title text not null,
    summary text not null,
    description text not null,
    category text not null,
    status text not null default 'planning',
    progress integer not null default 0 check (progress between 0 and 100),
    "leadId" text,
    "leadName" text,
    "startDate" date,
    "expectedCompletion" date,
    "actualCompletion" date
  );

  create table content.project_updates (
    ${RECORD_COLUMNS},
    "projectId" text not null references content.projects on delete cascade,
    title text not null,
    content text not null,
    "updateType" text not null default 'general',
    "authorId" text not null,
    "authorName" text not null,
    "authorLastName" text not null,
    "authorEmail" text not null
  );
  create index on content.project_updates ("projectId", "createdAt" desc);
`;
