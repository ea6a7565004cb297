import type { Readable } from 'node:stream';
import type { Markup } from '@cairn/contracts';
import type { ZipEntry } from '../../record/library/zip';
import { createPageWriter } from './html';
import type { PublicRecord } from './public-record';
import { listTables, toSpreadsheet } from './tables';

interface Listed {
  path: string;
  title: string;
}

const element = (tag: string, ...contents: Markup[]) => ({ tag, contents });
const list = (items: Markup[]) =>
  element(
    'ul',
    items.map((item) => element('li', item)),
  );

const createFrontPage = (
  { settings, lists }: PublicRecord,
  sections: (Listed & { count: number })[],
  tables: Listed[],
) => ({
  path: 'index.html',
  title: 'The Public Record',
  contents: [
    element('p', settings.tagline),
    element(
      'p',
      'This copy needs no server and no connection. If its links lead nowhere, unpack the whole ZIP first. The website is at ',
      { href: settings.siteUrl, label: settings.siteUrl },
      '.',
    ),
    list(
      sections.map(({ path, title, count }) => [
        { href: path, label: title },
        ` (${count.toLocaleString('en')})`,
      ]),
    ),
    lists.map(({ frontPage }) => frontPage),
    element('h2', 'As Data'),
    element('p', element('small', 'CSV opens in a spreadsheet. JSON is for programs.')),
    list(
      tables.map(({ title, path }) => [
        `${title}: `,
        { href: `${path}.csv`, label: 'CSV' },
        ', ',
        { href: `${path}.json`, label: 'JSON' },
      ]),
    ),
  ],
});

/** The ZIP's entries. Each one's contents are built lazily. */
export function listEntries(record: PublicRecord, read: (key: string) => Promise<Readable>): ZipEntry[] {
  const tables = listTables(record);
  const { sections, pages, write } = createPageWriter(record);
  const toEntry = (path: string, getText: () => string | Promise<string>) => ({
    path,
    date: record.madeOn,
    open: async () => [Buffer.from(await getText())],
  });

  return [
    ...[createFrontPage(record, sections, tables), ...sections, ...pages].map((page) =>
      toEntry(page.path, () => write(page)),
    ),
    ...tables.flatMap(({ path, rows }) => [
      toEntry(`${path}.json`, () => JSON.stringify(rows, null, 2)),
      toEntry(`${path}.csv`, () => toSpreadsheet(rows)),
    ]),
    ...[...record.files.values()].map(({ key, path, date }) => ({ path, date, open: () => read(key) })),
  ];
}
