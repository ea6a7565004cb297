export const documentText = `
  create table content.document_texts (
    "objectPath" text primary key,
    state text not null default 'waiting',
    "createdAt" timestamptz(3) not null default now()
  );

  create table content.document_pages (
    "objectPath" text not null references content.document_texts on delete cascade,
    page integer not null,
    text text not null,
    primary key ("objectPath", page)
  );
`;
