import { RECORD_COLUMNS } from './record-columns';

export const terms = `
  create table content.past_terms (
    ${RECORD_COLUMNS},
    name text not null,
    position text not null,
    "termStart" date,
    "termEnd" date not null
  );
`;
