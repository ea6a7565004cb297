import {
  agendaOf,
  documentKinds,
  formatDate,
  formatEventDays,
  formatEventHours,
  formatFileSize,
  formatStanding,
  formatTally,
  formatYear,
  meetingTypes,
  motionOutcomes,
  peopleBehind,
  projectStatuses,
  redactionActions,
  standingLabel,
  type Motion,
} from '@cairn/contracts';
import { article, facts, fileLink, h2, h3, link, list, p, part, prose, small, type Content } from './markup';
import type { PublicRecord } from './public-record';

export interface RecordPage {
  path: string;
  title: string;
  contents: () => Content;
  /** For the pages that the front page lists. */
  count?: number;
}

const meetingPage = (id: string) => `minutes-${id}.html`;
const projectPage = (id: string) => `project-${id}.html`;
const line = (...parts: (string | false | null | undefined)[]) => small(parts.filter(Boolean).join(' · '));

/** Under a heading for each year, the newest first. */
function byYear<Item>(items: Item[], dateOf: (item: Item) => string, show: (items: Item[]) => Content) {
  const years = new Map<string, Item[]>();
  for (const item of items) {
    const year = formatYear(dateOf(item));
    years
      .set(year, years.get(year) ?? [])
      .get(year)
      ?.push(item);
  }
  return [...years]
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([year, theirs]) => [h2(year), show(theirs)]);
}

function documentLine({
  file,
  title,
  kind,
  date,
  fileSize,
  standing,
  belongsTo,
}: PublicRecord['documents'][number]) {
  const about = line(
    documentKinds[kind],
    formatDate(date),
    standing && standingLabel(standing, kind),
    belongsTo?.title,
    formatFileSize(fileSize),
  );
  return [file ? fileLink(file, title) : `${title} (the file could not be found)`, about];
}

const decision = (motion: Motion) =>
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

export function pagesOf(record: PublicRecord): RecordPage[] {
  const {
    settings,
    meetings,
    decisions,
    documents,
    projects,
    announcements,
    events,
    board,
    pastTerms,
    pages,
    links,
  } = record;
  const filesAt = (path: string) =>
    list(documents.filter(({ belongsTo }) => belongsTo?.path === path).map(documentLine));
  const section = (title: string, { length }: unknown[], contents: () => Content) => ({
    path: `${title.toLowerCase().replaceAll(' ', '-')}.html`,
    title,
    count: length,
    contents,
  });

  const minutes = (note: PublicRecord['meetings'][number]) => [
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
    part('Decisions', decisions.filter(({ meetingNoteId }) => meetingNoteId === note.id).map(decision)),
    part('Notes', p(note.content)),
    part(
      'Documents',
      filesAt(`/meeting-notes/${note.id}`),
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

  const project = ({
    id,
    status,
    category,
    progress,
    summary,
    description,
    updates,
  }: PublicRecord['projects'][number]) => [
    p(line(projectStatuses[status], category, `${progress}% done`)),
    p(summary),
    p(description),
    part(
      'Updates',
      updates.map(({ title, createdAt, content }) =>
        article(h3(title), line(formatDate(createdAt)), p(content)),
      ),
    ),
    part('Decisions', decisions.filter(({ projectId }) => projectId === id).map(decision)),
    part('Documents', filesAt(`/projects/${id}`)),
  ];

  const announcement = ({
    id,
    title,
    publishedAt,
    content,
    updates,
  }: PublicRecord['announcements'][number]) =>
    article(
      h3(title),
      line(publishedAt && formatDate(publishedAt)),
      p(content),
      list(updates.map(({ text, createdAt }) => [text, line(formatDate(createdAt))])),
      filesAt(`/announcements/${id}`),
    );

  const event = (one: PublicRecord['events'][number]) =>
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
      filesAt(`/calendar/${one.id}`),
    );

  const member = ({
    name,
    position,
    termStart,
    termEnd,
  }: Pick<PublicRecord['board'][number], 'name' | 'position' | 'termStart' | 'termEnd'>) => [
    name,
    line(position, termStart && `from ${formatDate(termStart)}`, termEnd && `until ${formatDate(termEnd)}`),
  ];

  return [
    section('Meeting Notes', meetings, () =>
      byYear(
        meetings,
        (note) => note.meetingDate,
        (notes) =>
          list(
            notes.map((note) => [
              link(meetingPage(note.id), note.title),
              line(formatDate(note.meetingDate), formatStanding(note)),
            ]),
          ),
      ),
    ),
    section('Decisions', decisions, () =>
      byYear(
        decisions,
        ({ meeting }) => meeting.date,
        (some) => some.map(decision),
      ),
    ),
    section('Documents', documents, () =>
      byYear(
        documents,
        ({ date }) => date,
        (some) => list(some.map(documentLine)),
      ),
    ),
    section('Projects', projects, () =>
      list(
        projects.map(({ id, title, status }) => [
          link(projectPage(id), title),
          line(projectStatuses[status]),
        ]),
      ),
    ),
    section('Announcements', announcements, () =>
      byYear(
        announcements,
        (one) => one.publishedAt ?? one.createdAt,
        (some) => some.map(announcement),
      ),
    ),
    section('Calendar', events, () =>
      byYear(
        events,
        ({ eventDate }) => eventDate,
        (some) => some.map(event),
      ),
    ),
    section('Board Members', [...board, ...pastTerms], () => [
      list(board.map(member)),
      part('Past Boards', list(pastTerms.map(member))),
      part('Governance', p(settings.governanceText)),
    ]),
    section('Pages', pages, () => list(pages.map(({ id, title }) => link(`page-${id}.html`, title)))),
    section('Local Links', links, () =>
      list(links.map(({ name, url, description, phone }) => [link(url, name), line(description, phone)])),
    ),
    ...meetings.map((note) => ({
      path: meetingPage(note.id),
      title: note.title,
      contents: () => minutes(note),
    })),
    ...projects.map((one) => ({ path: projectPage(one.id), title: one.title, contents: () => project(one) })),
    ...pages.map(({ id, title, body }) => ({
      path: `page-${id}.html`,
      title,
      contents: () => prose(body, settings.siteUrl),
    })),
  ];
}
