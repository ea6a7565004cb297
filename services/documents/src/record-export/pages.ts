import { downloadPath, formatYear, pagePath } from '@cairn/contracts';
import { groupBy } from '@cairn/runtime';
import { addressOfFile, fileNameOf, h2, link, list, p, part, prose, type Content } from './markup';
import type { PublicRecord } from './public-record';
import {
  announcement,
  decision,
  documentLine,
  event,
  linkLine,
  meetingLine,
  meetingPage,
  member,
  minutes,
  project,
  projectLine,
  projectPage,
} from './records';

export interface RecordPage {
  path: string;
  title: string;
  contents: () => Content;
  /** For the pages that the front page lists. */
  count?: number;
}

const plainPage = (id: string) => `page-${id}.html`;

/** Under a heading for each year, the newest first. */
function byYear<Item>(items: Item[], dateOf: (item: Item) => string, show: (items: Item[]) => Content) {
  return [...groupBy(items, (item) => formatYear(dateOf(item)))]
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([year, theirs]) => [h2(year), show(theirs)]);
}

/** Where a link within the site leads: to this copy if it has that page, and otherwise to the live site. */
function addressIn({ settings, pages, documents }: PublicRecord, path: string) {
  const page = pages.find((one) => pagePath(one) === path);
  if (page) return plainPage(page.id);
  if (documents.length > 0 && /^\/documents($|[?#])/.test(path)) return 'documents.html';
  const document = documents.find(({ objectPath }) => downloadPath(objectPath) === path);
  return document?.file ? addressOfFile(document.file) : settings.siteUrl + path;
}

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
  const section = (title: string, { length }: unknown[], contents: () => Content) => ({
    path: `${fileNameOf(title)}.html`,
    title,
    count: length,
    contents,
  });

  return [
    section('Meeting Notes', meetings, () =>
      byYear(
        meetings,
        (note) => note.meetingDate,
        (notes) => list(notes.map(meetingLine)),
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
    section('Projects', projects, () => list(projects.map(projectLine))),
    section('Announcements', announcements, () =>
      byYear(
        announcements,
        (one) => one.publishedAt ?? one.createdAt,
        (some) => some.map((one) => announcement(record, one)),
      ),
    ),
    section('Calendar', events, () =>
      byYear(
        events,
        ({ eventDate }) => eventDate,
        (some) => some.map((one) => event(record, one)),
      ),
    ),
    section('Board Members', [...board, ...pastTerms], () => [
      list(board.map(member)),
      part('Past Boards', list(pastTerms.map(member))),
      part('Governance', p(settings.governanceText)),
    ]),
    section('Pages', pages, () => list(pages.map(({ id, title }) => link(plainPage(id), title)))),
    section('Local Links', links, () => list(links.map(linkLine))),
    ...meetings.map((note) => ({
      path: meetingPage(note.id),
      title: note.title,
      contents: () => minutes(record, note),
    })),
    ...projects.map((one) => ({
      path: projectPage(one.id),
      title: one.title,
      contents: () => project(record, one),
    })),
    ...pages.map(({ id, title, body }) => ({
      path: plainPage(id),
      title,
      contents: () => prose(body, (path) => addressIn(record, path)),
    })),
  ];
}
