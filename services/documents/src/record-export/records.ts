// How one record of each kind reads in the export.
import {
  agendaOf,
  documentKinds,
  formatDate,
  formatEventDays,
  formatEventHours,
  formatFileSize,
  formatStanding,
  formatTally,
  meetingTypes,
  motionOutcomes,
  peopleBehind,
  projectStatuses,
  redactionActions,
  standingLabel,
  type Motion,
} from '@cairn/contracts';
import { addressOfFile, article, facts, h3, line, link, list, p, part, small } from './markup';
import type { PublicRecord } from './public-record';

type One<List extends Exclude<keyof PublicRecord, 'madeOn' | 'settings'>> = PublicRecord[List][number];

export const meetingPage = (id: string) => `minutes-${id}.html`;
export const projectPage = (id: string) => `project-${id}.html`;

export function documentLine({ file, title, kind, date, fileSize, standing, belongsTo }: One<'documents'>) {
  const about = line(
    kind !== 'other' && documentKinds[kind],
    formatDate(date),
    standing && standingLabel(standing, kind),
    belongsTo?.title,
    formatFileSize(fileSize),
  );
  return [file ? link(addressOfFile(file), title) : `${title} (the file could not be found)`, about];
}

export const meetingLine = (note: One<'meetings'>) => [
  link(meetingPage(note.id), note.title),
  line(formatDate(note.meetingDate), formatStanding(note)),
];

export const projectLine = ({ id, title, status }: One<'projects'>) => [
  link(projectPage(id), title),
  line(projectStatuses[status]),
];

export const linkLine = ({ name, url, description, phone }: One<'links'>) => [
  link(url, name),
  line(description, phone),
];

const filesAt = ({ documents }: PublicRecord, path: string) =>
  list(documents.filter(({ belongsTo }) => belongsTo?.path === path).map(documentLine));

export const decision = (motion: Motion) =>
  article(
    h3(motionOutcomes[motion.outcome], motion.isAmended && ' (see the amendment to the minutes)'),
    p(motion.wording),
    facts({
      Vote: formatTally(motion),
      ...Object.fromEntries(peopleBehind(motion)),
      Meeting: link(
        meetingPage(motion.meetingNoteId),
        `${motion.meeting.title}, ${formatDate(motion.meeting.date)}`,
      ),
    }),
  );

export const minutes = (record: PublicRecord, note: One<'meetings'>) => [
  p(line(meetingTypes[note.meetingType], formatDate(note.meetingDate), note.duration)),
  p(formatStanding(note)),
  part(
    'Amendments',
    note.amendments.map(({ amendedOn, text, reason }) =>
      article(h3(formatDate(amendedOn)), p(text), p(small(`Reason: ${reason}`))),
    ),
  ),
  part('Attendees', p(note.attendees)),
  part('Agenda', list(agendaOf(note))),
  part('Summary', p(note.summary)),
  part('Decisions', record.decisions.filter(({ meetingNoteId }) => meetingNoteId === note.id).map(decision)),
  part('Notes', p(note.content)),
  part(
    'Documents',
    filesAt(record, `/meeting-notes/${note.id}`),
    p(note.pdfUrl && link(note.pdfUrl, 'PDF')),
    p(note.recordingUrl && link(note.recordingUrl, 'Recording')),
  ),
  part(
    'Redactions',
    list(
      note.redactions.map(({ action, createdAt, reason }) => [
        redactionActions[action],
        line(formatDate(createdAt), reason),
      ]),
    ),
  ),
];

export const project = (
  record: PublicRecord,
  { id, status, category, progress, summary, description, updates }: One<'projects'>,
) => [
  p(line(projectStatuses[status], category, `${progress}% done`)),
  p(summary),
  p(description),
  part(
    'Updates',
    updates.map(({ title, createdAt, content }) =>
      article(h3(title), line(formatDate(createdAt)), p(content)),
    ),
  ),
  part('Decisions', record.decisions.filter(({ projectId }) => projectId === id).map(decision)),
  part('Documents', filesAt(record, `/projects/${id}`)),
];

export const announcement = (
  record: PublicRecord,
  { id, title, publishedAt, content, updates }: One<'announcements'>,
) =>
  article(
    h3(title),
    line(publishedAt && formatDate(publishedAt)),
    p(content),
    list(updates.map(({ text, createdAt }) => [text, line(formatDate(createdAt))])),
    filesAt(record, `/announcements/${id}`),
  );

export const event = (record: PublicRecord, one: One<'events'>) =>
  article(
    h3(one.title),
    line(
      one.status === 'cancelled' && 'Cancelled',
      formatEventDays(one),
      formatEventHours(one),
      one.location,
    ),
    p(one.description),
    facts({ Agenda: one.agenda }),
    filesAt(record, `/calendar/${one.id}`),
  );

export const member = ({
  name,
  position,
  termStart,
  termEnd,
}: Pick<One<'board'>, 'name' | 'position' | 'termStart' | 'termEnd'>) => [
  name,
  line(position, termStart && `from ${formatDate(termStart)}`, termEnd && `until ${formatDate(termEnd)}`),
];
