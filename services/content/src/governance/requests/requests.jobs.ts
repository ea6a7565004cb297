import { rm } from 'node:fs/promises';
import { mayHandle, REQUEST_PAGE, type DomainEvent } from '@cairn/contracts';
import {
  countRows,
  firstOrThrow,
  makeToken,
  savedMailPath,
  type Caller,
  type Jobs,
  type Mail,
  type Mailbox,
  type Runtime,
  type SendMail,
} from '@cairn/runtime';
import { getSettings } from '../../core';
import { createBoardStore } from '../../people';
import { listHandlers } from '../request-kinds/handlers';
import { getKind, offersPacket } from '../request-kinds/request-kinds.store';
import { eraseOldRequests } from './erasing';
import { sendOnce } from './messages.store';
import {
  allAttachments,
  allMessages,
  isForAsker,
  type DeliveryResult,
  type MessageRow,
} from './messages.table';
import { remindHandlers } from './reminders';
import { wordForAsker, wordForHandler, type MailFacts } from './request-mail';
import { allRequests, getMain, requestLinks, requests, type RequestRow } from './requests.table';

const NOT_MAILED: DeliveryResult = { outcome: 'none', refusal: null, recipientEmail: null };

export function requestJobs({ config, database, services }: Runtime, sendMail: SendMail): Jobs {
  const board = createBoardStore(database);

  async function findBoardAddress() {
    const { boardEmail, email } = await getSettings(database);
    const address = boardEmail ?? email;
    return address ? { address } : undefined;
  }

  /** Looked up on each attempt, so that a corrected address is used. `isMember` marks the member who was written to. */
  async function findHandler(main: RequestRow, caller: Caller): Promise<Mailbox & { isMember?: true }> {
    const kind = await getKind(database, main.kindId);
    const list = () => listHandlers(services.as(caller));
    const findAccount = async (id: string | null) =>
      id ? (await list()).find((handler) => handler.id === id && mayHandle(handler, kind)) : undefined;
    const toMailbox = ({ name, email }: { name: string; email: string }) => ({ name, address: email });

    const assignee = await findAccount(main.assigneeId);
    if (assignee) return toMailbox(assignee);
    const first = await allMessages(database).where({ id: main.id }).first();
    const member = first?.memberId ? await board.findActive(first.memberId) : undefined;
    if (member?.email) return { name: member.name, address: member.email, isMember: true };
    const usual = first?.memberId ? undefined : await findAccount(kind.assigneeId);
    const mailbox = usual ? toMailbox(usual) : await findBoardAddress();
    if (mailbox) return mailbox;
    const oldest = (await list()).find(({ isBoard }) => isBoard);
    if (!oldest) throw new Error('The site has no board email and no account to send it to');
    return toMailbox(oldest);
  }

  async function toHandler(facts: MailFacts, caller: Caller): Promise<Omit<Mail, 'id'>> {
    const main = await getMain(database, facts.request);
    const { isMember, ...to } = await findHandler(main, caller);
    const isPassedOn = facts.row.memberName !== null && !isMember && !main.assigneeId;
    return { to, ...wordForHandler(facts, main, isPassedOn) };
  }

  /** Each mail has a link of its own, and all of them keep working. */
  async function toAsker(facts: MailFacts): Promise<Omit<Mail, 'id'> | undefined> {
    const { id: requestId, email } = facts.request;
    if (!email) return undefined;
    const { token, tokenHash } = makeToken();
    await database.transaction(async (transaction) => {
      // The board may be correcting the address this very moment, which ends the links to the old one.
      await firstOrThrow(requests, allRequests(transaction).where({ id: requestId, email }).forShare());
      await requestLinks(transaction).insert({ tokenHash, requestId });
    });
    const link = `${config.publicUrl}${REQUEST_PAGE}?token=${token}`;
    const wording = wordForAsker(facts, link, await offersPacket(database, facts.kind));
    return { to: { address: email }, ...wording, replyTo: await findBoardAddress() };
  }

  async function send(row: MessageRow, caller: Caller): Promise<DeliveryResult> {
    const request = await firstOrThrow(requests, allRequests(database).where({ id: row.requestId }));
    const kind = await getKind(database, request.kindId);
    const fileCount = await countRows(allAttachments(database).where({ messageId: row.id }));
    const facts = { row, request, kind, fileCount, siteUrl: config.publicUrl };
    const mail = await (isForAsker(row) ? toAsker(facts) : toHandler(facts, caller));
    if (!mail) return NOT_MAILED;
    const result = await sendMail({ id: row.id, ...mail });
    return {
      outcome: result.state,
      refusal: result.state === 'refused' ? result.reason : null,
      recipientEmail: result.state === 'saved' ? null : mail.to.address,
    };
  }

  const deliver = ({ recordId }: DomainEvent, caller: Caller) =>
    sendOnce(database, recordId ?? '', (row) => send(row, caller));

  return {
    'message.created': deliver,
    'message.retried': deliver,
    'message.deleted': ({ recordId }) => rm(savedMailPath(config.dataDir, recordId ?? ''), { force: true }),
    async 'requests.check'(_, caller) {
      await remindHandlers(database, caller);
      await eraseOldRequests(database, caller);
    },
  };
}
