import { rm } from 'node:fs/promises';
import { accessViewers, can, formatDateTime, fullName, type DomainEvent } from '@cairn/contracts';
import {
  savedMailPath,
  type Caller,
  type Jobs,
  type Mail,
  type Mailbox,
  type Runtime,
  type SendMail,
} from '@cairn/runtime';
import { getSettings } from '../../core';
import { createBoardStore } from '../board/board.store';
import { createMessageStore, type MessageRow } from './messages.store';

/** `isTheirs` is set when the mailbox is that of the member who was written to. */
type Recipient = Mailbox & { isTheirs?: boolean };

function buildMail(row: MessageRow, { isTheirs, ...to }: Recipient): Mail {
  const { id, senderName, senderEmail, subject, message, memberName, createdAt } = row;
  return {
    id,
    to,
    replyTo: { name: senderName, address: senderEmail },
    subject,
    blocks: [
      // Without this heading, a stranger's message could look as if it came from the board.
      { heading: 'A message from the website' },
      `${senderName} (${senderEmail}) wrote to ${memberName ?? 'the board'} through the website on ${formatDateTime(createdAt)}:`,
      { quote: message },
      ...(memberName && !isTheirs
        ? [`The website has no email for ${memberName}, so please pass it on.`]
        : []),
      'Reply to this email to answer them. They will then see your address.',
    ],
    footer: ['The website cannot check that a sender is who they say they are.'],
  };
}

export function messageJobs({ config, database, services }: Runtime, sendMail: SendMail): Jobs {
  const messages = createMessageStore(database);
  const board = createBoardStore(database);

  /** Looked up on each attempt, so that a corrected address is used. */
  async function findRecipient({ memberId }: MessageRow, caller: Caller): Promise<Recipient> {
    const member = memberId ? await board.findActive(memberId) : undefined;
    if (member?.email) return { name: member.name, address: member.email, isTheirs: true };
    const { boardEmail, email } = await getSettings(database);
    const address = boardEmail ?? email;
    if (address) return { address };
    const accounts = await services.as(caller)('GET /internal/users');
    const oldest = accounts.find(({ access }) => can(accessViewers[access], 'residents'));
    if (!oldest) throw new Error('The site has no board email and no account to send it to');
    return { name: fullName(oldest), address: oldest.email };
  }

  const deliver = ({ recordId }: DomainEvent, caller: Caller) =>
    messages.sendOnce(recordId ?? '', async (row) => {
      const to = await findRecipient(row, caller);
      const result = await sendMail(buildMail(row, to));
      return {
        outcome: result.state,
        refusal: result.state === 'refused' ? result.reason : null,
        recipientEmail: result.state === 'saved' ? null : to.address,
      };
    });

  return {
    'message.created': deliver,
    'message.retried': deliver,
    'message.deleted': ({ recordId }) => rm(savedMailPath(config.dataDir, recordId ?? ''), { force: true }),
  };
}
