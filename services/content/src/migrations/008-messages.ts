import { RECORD_COLUMNS } from './record-columns';

export const messages = `
  create table content.messages (
    ${RECORD_COLUMNS},
    "senderName" text not null,
    "senderEmail" text not null,
    subject text not null,
    message text not null,
    "memberId" text references content.board_members on delete set null,
    "memberName" text,
    outcome text,
    refusal text,
    "recipientEmail" text
  );
  create index on content.messages ("createdAt" desc, id);
`;
