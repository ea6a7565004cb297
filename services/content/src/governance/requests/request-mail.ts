import {
  BUYERS_PACKET_PATH,
  formatDateTime,
  formatLongDate,
  formatRequestNumber,
  isDecision,
  requestStatuses,
} from '@cairn/contracts';
import type { Mail, MailBlock } from '@cairn/runtime';
import type { KindRow } from '../request-kinds/request-kinds.store';
import type { MessageRow } from './messages.table';
import type { RequestRow } from './requests.table';

export interface MailFacts {
  row: MessageRow;
  request: RequestRow;
  kind: KindRow;
  fileCount: number;
  siteUrl: string;
}

type Wording = Pick<Mail, 'subject' | 'blocks' | 'footer' | 'replyTo'>;

const listBlocks = (...blocks: (MailBlock | false | null)[]) => blocks.filter(Boolean) as MailBlock[];

const describeFiles = (count: number) =>
  count > 0 && `${count === 1 ? 'A file comes' : `${count} files come`} with this, on the website.`;

const describeRequest = ({ request, kind }: MailFacts) =>
  `${formatRequestNumber(request)}: ${request.topic ?? kind.name}`;

/** Anyone can type a stranger's address, so this holds nothing that the sender wrote: not even their name. */
export function wordForAsker(facts: MailFacts, link: string, offersPacket: boolean): Wording {
  const { row, request, kind, fileCount, siteUrl } = facts;
  const footer = ['The link is private. Anyone who has it can read this request and answer as you.'];
  if (row.type === 'receipt')
    return {
      subject: describeRequest(facts),
      blocks: listBlocks(
        { heading: `We have your request. Its number is ${request.number}.` },
        'Keep this email. Its link shows how the request stands, and lets you add to it.',
        { label: 'See my request', url: link },
        offersPacket && { link: { label: 'Download the buyer’s packet', url: siteUrl + BUYERS_PACKET_PATH } },
        'If you did not send a request, someone mistyped their address. There is nothing to do.',
      ),
      footer,
    };
  const status = row.status && requestStatuses[row.status];
  return {
    subject: `${describeRequest(facts)} (${status?.toLowerCase() ?? 'a reply'})`,
    blocks: listBlocks(
      {
        heading: status
          ? `${formatRequestNumber(request)}: ${status}`
          : `A reply to request ${request.number}`,
      },
      isDecision(row.status ?? '') && `It concerns: ${request.decision?.title}`,
      row.status === 'closed' &&
        row.message === '' &&
        `The association has finished with this: ${request.topic ?? kind.name}. Thank you for telling us.`,
      row.message !== '' && { words: row.message, title: `${row.senderName} wrote:` },
      describeFiles(fileCount),
      isDecision(row.status ?? '') && 'The decision’s letter is on the website, ready to print.',
      { label: 'See my request, or answer', url: link },
      'If you have more to say, use that link, so that your words stay with the request.',
    ),
    footer,
  };
}

/** `isPassedOn` is set when the member who was written to has no email. */
export function wordForHandler(facts: MailFacts, main: RequestRow, isPassedOn: boolean): Wording {
  const { row, request, fileCount, siteUrl } = facts;
  const open = { label: 'Open it in the Inbox', url: `${siteUrl}/admin/requests/${main.id}` };
  if (row.type !== 'asker') {
    const heading =
      row.type === 'reminder' ? 'A request needs an answer' : `${row.senderName} gave you a request`;
    return {
      subject: `${row.type === 'reminder' ? 'Reminder' : 'For you'}: ${describeRequest(facts)}`,
      blocks: [{ heading }, `${describeRequest(facts)}, from ${request.name}. ${row.message}`, open],
    };
  }
  const { name, email, phone, location } = request;
  const isFirst = row.id === request.id;
  const contact = [email, phone].filter(Boolean).join(', ');
  const sender = contact ? `${name} (${contact})` : name;
  return {
    subject: row.subject ?? `${describeRequest(facts)}${isFirst ? '' : ' (a new message)'}`,
    replyTo: email ? { name, address: email } : undefined,
    blocks: listBlocks(
      // Without this heading, a stranger's message could look as if it came from the board.
      { heading: 'A message from the website' },
      { note: describeRequest(facts) },
      `${sender} wrote to ${row.memberName ?? 'the board'} through the website on ${formatDateTime(row.createdAt)}:`,
      row.message !== '' && { quote: row.message },
      isFirst && location !== null && { quote: location, title: 'Where' },
      describeFiles(fileCount),
      isPassedOn && `The website has no email for ${row.memberName}, so please pass it on.`,
      main.dueOn !== null && !main.closedAt && `An answer is due by ${formatLongDate(main.dueOn)}.`,
      open,
      'Answer there, so that the next board can find it. If you reply to this email, they will see your address.',
    ),
    footer: ['The website cannot check that a sender is who they say they are.'],
  };
}
