import type { Readable } from 'node:stream';
import { GOVERNING_KINDS } from '@cairn/contracts';
import type { ZipEntry } from '../record/library/zip';
import { htmlOf, link, list, p, part, small } from './markup';
import { pagesOf, type RecordPage } from './pages';
import type { PublicRecord } from './public-record';
import { documentLine } from './records';
import { spreadsheetOf, tablesOf, type RecordTable } from './tables';

function frontPage(
  { settings, documents }: PublicRecord,
  pages: RecordPage[],
  tables: RecordTable[],
): RecordPage {
  const governing = documents.filter(
    ({ kind, standing }) => standing === 'in-force' && GOVERNING_KINDS.includes(kind),
  );
  const sections = pages.filter(({ count }) => count);
  return {
    path: 'index.html',
    title: 'The Public Record',
    contents: () => [
      p(settings.tagline),
      p(
        'This copy needs no server and no connection. If its links lead nowhere, unpack the whole ZIP first. The website is at ',
        link(settings.siteUrl, settings.siteUrl),
        '.',
      ),
      list(
        sections.map(({ path, title, count }) => [link(path, title), ` (${count?.toLocaleString('en')})`]),
      ),
      part('Governing Documents', list(governing.map(documentLine))),
      part(
        'As Data',
        p(small('CSV opens in a spreadsheet. JSON is for programs.')),
        list(
          tables.map(({ title, path }) => [
            `${title}: `,
            link(`${path}.csv`, 'CSV'),
            ', ',
            link(`${path}.json`, 'JSON'),
          ]),
        ),
      ),
    ],
  };
}

/** What the ZIP holds. Each entry is made only when its turn comes. */
export function entriesOf(record: PublicRecord, read: (key: string) => Promise<Readable>): ZipEntry[] {
  const { madeOn, settings } = record;
  const tables = tablesOf(record);
  const pages = pagesOf(record).filter(({ count }) => count !== 0);
  const written = (path: string, write: () => string | Promise<string>) => ({
    path,
    date: madeOn,
    open: async () => [Buffer.from(await write())],
  });

  return [
    ...[frontPage(record, pages, tables), ...pages].map(({ path, title, contents }) =>
      written(path, () => htmlOf({ name: settings.name, madeOn }, title, contents())),
    ),
    ...tables.flatMap(({ path, rows }) => [
      written(`${path}.json`, () => JSON.stringify(rows, null, 2)),
      written(`${path}.csv`, () => spreadsheetOf(rows)),
    ]),
    ...record.documents.flatMap(({ file, date, objectPath }) =>
      file ? { path: file, date, open: () => read(objectPath) } : [],
    ),
  ];
}
