import { isDeepStrictEqual } from 'node:util';
import {
  formatDate,
  formatFileSize,
  MEETING_CANCELLED,
  noticeKinds,
  type NoticedMeeting,
  type NoticeKind,
  type NoticeNeed,
  type NoticePosting,
} from '@cairn/contracts';
import { toMarkdown, writeMarkdown } from '@cairn/contracts/markdown';
import { toTextBlock, type MailBlock } from '@cairn/runtime';
import { formatWhen, type EventRow } from '../../calendar';
import { toReadableText } from '../../core';
import { pickMeetingFields } from './standing';

/** So that the subject fits an announcement's title. */
const MAX_TITLE_LENGTH = 200;

export const DOOR_CODE_CAPTION = 'If owners vote at this meeting, show this at the door to check in faster.';

interface PostingInput {
  event: EventRow;
  need: NoticeNeed | null;
  /** What residents were last told. */
  told?: NoticePosting;
  association: string;
  documents: NoticePosting['documents'];
  publicUrl: string;
}

const formatWhenAndWhere = (meeting: NoticedMeeting) =>
  [formatWhen(meeting), meeting.location].filter(Boolean).join(', ');

export const formatFacts = (meeting: NoticedMeeting) =>
  [`When: ${formatWhen(meeting)}`, meeting.location && `Where: ${meeting.location}`]
    .filter(Boolean)
    .join('\n');

function chooseKind({ need, told, documents }: PostingInput, meeting: NoticePosting['meeting']): NoticeKind {
  if (need === 'change' || need === 'cancellation') return need;
  if (!told || need === 'again') return 'meeting';
  return isDeepStrictEqual([told.meeting, told.documents], [meeting, documents]) ? 'reminder' : 'update';
}

function formatLead(kind: NoticeKind, { association, told }: PostingInput) {
  if (kind === 'cancellation') return MEETING_CANCELLED;
  if (kind === 'reminder') return `${association} reminds you of this meeting.`;
  if (kind === 'update') return 'This replaces the earlier notice. The time and place have not changed.';
  if (kind === 'meeting' || !told) return `${association} gives notice of this meeting.`;
  return told.kind === 'cancellation'
    ? 'This meeting was cancelled, and will now take place after all.'
    : `The time or place of this meeting has changed. The earlier notice said: ${formatWhenAndWhere(told.meeting)}.`;
}

function shortenTitle(title: string) {
  const characters = [...title.replace(/\s+/g, ' ')];
  return characters.slice(0, MAX_TITLE_LENGTH).join('') + (characters.length > MAX_TITLE_LENGTH ? '…' : '');
}

/** `write` is applied to all but the description. */
function joinParts(
  lead: string,
  meeting: NoticePosting['meeting'],
  description: string,
  write = (text: string) => text,
) {
  const opening = write(`${lead}\n\n${meeting.title}\n${formatFacts(meeting)}`);
  return [opening, description, meeting.agenda && write(`Agenda\n${meeting.agenda}`)]
    .filter(Boolean)
    .join('\n\n');
}

/** What a notice says, on the site, in mail and on paper alike. */
export function buildPosting(input: PostingInput): NoticePosting {
  const { event, need, told, association, publicUrl } = input;
  // A cancellation names the meeting as residents know it, wherever it has been moved since.
  const cancelled = need === 'cancellation' && told;
  const format = event.format === 'markdown' && { format: event.format };
  const meeting: NoticePosting['meeting'] = cancelled
    ? { ...pickMeetingFields(told.meeting), description: '', agenda: null }
    : { ...pickMeetingFields(event), description: event.description, ...format, agenda: event.agenda };
  const kind = chooseKind(input, meeting);
  const lead = formatLead(kind, input);
  return {
    kind,
    association,
    meeting,
    subject: `${noticeKinds[kind]}: ${shortenTitle(meeting.title)}, ${formatDate(meeting.eventDate)}`,
    lead,
    words: joinParts(lead, meeting, toReadableText(meeting.description, meeting.format, publicUrl)),
    documents: cancelled ? [] : input.documents,
    url: event.deletedAt ? `${publicUrl}/calendar` : `${publicUrl}/calendar/${event.id}`,
  };
}

const listDocumentLinks = ({ documents }: NoticePosting) =>
  documents.map(({ name, size, url }) => ({ label: `${name} (${formatFileSize(size)})`, url }));

/** The posting's `words`, with the time and place set apart. */
export function toMailBlocks(posting: NoticePosting): MailBlock[] {
  const { kind, lead, meeting, url } = posting;
  return [
    { heading: noticeKinds[kind] },
    lead,
    { title: meeting.title, quote: formatFacts(meeting) },
    ...(meeting.description ? [toTextBlock(meeting.description, meeting.format)] : []),
    ...(meeting.agenda ? [{ title: 'Agenda', words: meeting.agenda }] : []),
    ...listDocumentLinks(posting).map((link) => ({ link })),
    { label: 'See it on the calendar', url },
  ];
}

/** In the meeting's own format. For plain text, the page turns each trailing label and URL into a link. */
export function toAnnouncementText(posting: NoticePosting) {
  const { lead, meeting, words } = posting;
  const links = [...listDocumentLinks(posting), { label: 'On the calendar', url: posting.url }];
  if (!meeting.format)
    return { content: [words, ...links.map(({ label, url }) => `${label}:\n${url}`)].join('\n\n') };
  const linked = writeMarkdown(links.map(({ label, url }) => ({ tag: 'a', href: url, children: [label] })));
  return {
    content: `${joinParts(lead, meeting, meeting.description, toMarkdown)}\n\n${linked}`,
    format: meeting.format,
  };
}

export const toExcerpt = ({ kind, meeting }: NoticePosting) =>
  kind === 'cancellation'
    ? `It was to be held on ${formatWhenAndWhere(meeting)}.`
    : `${formatWhenAndWhere(meeting)}.`;
