import type { Readable } from 'node:stream';
import { writeSpreadsheet } from '@cairn/runtime';
import type { ZipEntry } from '../library/zip';
import { link, list, p, pageOf, part, small } from './markup';
import { pagesOf, type RecordPage } from './pages';
import type { PublicRecord } from './public-record';

/** A list or a record inside a record becomes JSON in its cell. */
function spreadsheetOf(rows: object[]) {
  const cellOf = (value: unknown) =>
    value == null
      ? ''
      : typeof value === 'string' || typeof value === 'number'
        ? value
        : JSON.stringify(value);
  const names = new Set(rows.flatMap((row) => Object.keys(row)));
  const columns = [...names].map((name) => [name, (row: object) => cellOf(Reflect.get(row, name))] as const);
  return writeSpreadsheet(Object.fromEntries(columns), rows);
}

function frontPage({ settings }: PublicRecord, pages: RecordPage[], tables: string[]): RecordPage {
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
      part(
        'As Data',
        p(small('CSV opens in a spreadsheet. JSON is for programs.')),
        list(
          tables.map((name) => [
            `${name}: `,
            link(`data/${name}.csv`, 'CSV'),
            ', ',
            link(`data/${name}.json`, 'JSON'),
          ]),
        ),
      ),
    ],
  };
}

/** What the ZIP holds. Each entry is made only when its turn comes. */
export function entriesOf(record: PublicRecord, read: (key: string) => Promise<Readable>): ZipEntry[] {
  const { madeOn, settings, ...lists } = record;
  const tables = Object.entries<object[]>({ settings: [settings], ...lists }).filter(
    ([, rows]) => rows.length > 0,
  );
  const pages = pagesOf(record).filter(({ count }) => count !== 0);
  const written = (path: string, write: () => string | Promise<string>) => ({
    path,
    date: madeOn,
    open: async () => [Buffer.from(await write())],
  });

  return [
    ...[
      frontPage(
        record,
        pages,
        tables.map(([name]) => name),
      ),
      ...pages,
    ].map(({ path, title, contents }) =>
      written(path, () => pageOf({ name: settings.name, madeOn }, title, contents())),
    ),
    ...tables.flatMap(([name, rows]) => [
      written(`data/${name}.json`, () => JSON.stringify(rows, null, 2)),
      written(`data/${name}.csv`, () => spreadsheetOf(rows)),
    ]),
    ...record.documents.flatMap(({ file, date, objectPath }) =>
      file ? { path: file, date, open: () => read(objectPath) } : [],
    ),
  ];
}
