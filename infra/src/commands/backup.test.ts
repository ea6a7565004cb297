import { existsSync } from 'node:fs';
import { chown, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { routes, splitRouteKey } from '@cairn/contracts';
import { signInDevice } from '@cairn/tests/accounts';
import { withConnection } from '@cairn/tests/backups';
import { createClient } from '@cairn/tests/client';
import { newMachine } from '@cairn/tests/command';
import { addAnnouncement, addDocument, addProject } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { ownSite } from '@cairn/tests/site';
import { ownStores } from '@cairn/tests/stores';
import { importList } from '@cairn/tests/subscribers';
import { expect, inject, test } from 'vitest';
import { secretary } from '../demo/association.demo';
import { fillDemo } from '../demo/fill';
import { runningPostgresUrl } from '../local/postgres';

const marit = { email: secretary.email, password: 'a password for the demo' };

/** Where the values for a route's parameter are. The first that matches counts. */
const PARAMETERS = [
  [/:uploadId/, 'documents.archives', 'id'],
  [/minutes-import/, 'content.minutes_import_files', 'id'],
  [/:slug/, 'content.pages', 'slug'],
  [/admin\/pages/, 'content.pages', 'id'],
  [/:key/, 'documents.files', 'key'],
  [/:docId/, 'content.documents', 'id'],
  [/announcements|alerts/, 'content.announcements', 'id'],
  [/projects/, 'content.projects', 'id'],
  [/meeting-notices/, 'content.meeting_notices', 'id'],
  [/meeting-notes/, 'content.meeting_notes', 'id'],
  [/events/, 'content.events', 'id'],
  [/board-members/, 'content.board_members', 'id'],
  [/local-links/, 'content.local_links', 'id'],
  [/admin\/lots/, 'content.lots', 'id'],
  [/subscribers/, 'content.subscribers', 'id'],
  [/redirects/, 'content.redirects', 'id'],
  [/votes/, 'content.votes', 'id'],
  [/request-kinds/, 'content.request_kinds', 'id'],
  [/requests/, 'content.requests', 'id'],
  [/history/, 'runtime.history', 'id'],
  [/users/, 'identity.users', 'id'],
];

/** Rows are compared one by one, so a route need only show that it still works. */
const RECORDS_PER_ROUTE = 4;

/** Every download, and every other GET route but those about the server itself or with its clock or SECRET. */
async function listReads({ database }) {
  const paths = Object.keys(routes)
    .filter(
      (key) =>
        key.startsWith('GET') &&
        routes[key].access !== 'internal' &&
        !/backups|health|door$|phone-alerts$/.test(key),
    )
    .map((key) => splitRouteKey(key).path);
  const reads = [];
  for (const path of paths) {
    const [, table, column] = path.includes(':') ? PARAMETERS.find(([pattern]) => pattern.test(path)) : [];
    const values = table ? await database(table).pluck(column) : [''];
    const step = column === 'key' ? 1 : Math.ceil(values.length / RECORDS_PER_ROUTE);
    const chosen = values.filter((_, index) => index % step === 0);
    reads.push(...chosen.map((value) => path.replace(/:\w+/, encodeURIComponent(value))));
  }
  return reads;
}

/** Every row that a restore must leave as it was, by table. It does change sign-ins and jobs. */
const readRows = (databaseUrl) =>
  withConnection({ config: { databaseUrl } }, async (database) => {
    const tables = await database('pg_tables')
      .whereIn('schemaname', ['content', 'documents'])
      .whereNot({ tablename: 'migrations' });
    const rows = {};
    for (const name of [
      'runtime.history',
      ...tables.map((table) => `${table.schemaname}.${table.tablename}`),
    ])
      rows[name] = await database({ stored: name }).select(database.raw('stored::text')).orderByRaw('1');
    return rows;
  });

async function answersOf(site, reads) {
  const answers = {};
  const clients = { visitor: createClient(site.url), board: await signInDevice(site, marit) };
  const readAll = async ([who, client]) => {
    for (const path of reads) {
      const { status, headers, bytes } = await client.get(path);
      const described = ['Content-Type', 'Content-Disposition', 'X-Total-Count'].map((name) =>
        headers.get(name),
      );
      // A PDF that is made on demand says when.
      const body = bytes.toString('latin1').replace(/\(D:\d{14}Z\)|^\/ID \[.*\]$/gm, '');
      answers[`${who} ${path}`] = [status, ...described, body];
    }
  };
  await Promise.all(Object.entries(clients).map(readAll));
  return answers;
}

async function succeeds(run) {
  const { code, output } = await run.ended;
  expect({ code, problem: code === 0 || output }).toEqual({ code: 0, problem: true });
  return output;
}

test('a restored site has every row and file of the original, and answers as it did, from disk to S3 and back', async () => {
  const original = await ownSite({ hasAccount: false, settings: { MAIL_RATE: '0' } });
  await fillDemo(original, marit.password);
  const board = await signInDevice(original, marit);
  await addAnnouncement({ board }, { title: 'Peña, "the" 峠 🌲', content: 'One\r\n\\.\n\\N\ttwo\\' });
  await addDocument({ board }, await addProject({ board }), { fileName: 'Reçu 峠.pdf', visibility: 'board' });
  // Otherwise the turn of an hour would add a reminder between two readings.
  await runJob(original, 'requests.check');
  await allJobsDone(original);
  const rows = await readRows(original.config.databaseUrl);
  const reads = await listReads(original);
  const expected = await answersOf(original, reads);
  expect(Object.values(expected).filter(([status]) => status === 200).length).toBeGreaterThan(200);

  const { cairn, folder, url } = await newMachine();
  const PUBLIC_URL = original.url;
  const first = { DATABASE_URL: original.config.databaseUrl, DATA_DIR: original.config.dataDir };
  expect(await succeeds(cairn('backup first.tar.gz', first))).toMatch(
    /Copying files…\nBacked up [\d,]+ rows/,
  );

  const { databaseUrl: DATABASE_URL } = (await ownStores()).config;
  const inS3 = { DATABASE_URL, DATA_DIR: join(folder, 'second'), PUBLIC_URL, ...inject('s3Settings') };
  await succeeds(cairn('restore first.tar.gz', inS3));
  expect(await readRows(DATABASE_URL)).toEqual(rows);
  const second = await ownSite({ hasAccount: false, settings: inS3 });
  expect(await answersOf(second, reads)).toEqual(expected);
  expect(existsSync(join(folder, 'second/files'))).toBe(!inS3.S3_BUCKET);
  await succeeds(cairn('backup second.tar.gz', inS3));
  await second.stop();

  // With no settings at all, on private servers that the command starts for itself.
  await succeeds(cairn('restore second.tar.gz'));
  const third = cairn('start', { PUBLIC_URL, NIGHTLY_BACKUP: 'off' });
  await third.ready();
  expect(await readRows(await runningPostgresUrl(join(folder, 'data')))).toEqual(rows);
  expect(await answersOf({ url }, reads)).toEqual(expected);
  const restored = { board: await signInDevice({ url }, marit) };
  await addAnnouncement(restored);
  expect((await importList(restored, 'Email\ntamsin@example.org')).body.skipped).toEqual([
    { row: 2, reason: 'They unsubscribed, and stay unsubscribed' },
  ]);
  expect(await cairn('restore first.tar.gz --replace').ended).toEqual({
    code: 1,
    output: expect.stringContaining('Stop the site first. Nothing was changed.'),
  });
  await third.stop();
  await succeeds(cairn('backup stopped.tar.gz'));
}, 600_000);

test('an operator’s mistake gets one line, and leaves nothing behind', async () => {
  const { cairn, folder } = await newMachine();
  const { databaseUrl: DATABASE_URL } = (await ownStores()).config;
  const mistakes = [
    [cairn('backup site.tar.gz'), /^There is no site in /],
    [cairn('backup .', { DATABASE_URL }), /is not a file\. Name the archive itself/],
    [cairn('backup absent/site.tar.gz', { DATABASE_URL }), /cannot be written/],
    [cairn('backup site.tar.gz', { DATABASE_URL }), /holds no site.* No backup was made\.\n$/],
    [cairn('restore absent.tar.gz'), /^absent.tar.gz could not be read.* Nothing was changed\.\n$/],
  ];
  for (const [run, words] of mistakes)
    expect(await run.ended).toEqual({ code: 1, output: expect.stringMatching(words) });
  expect(await readdir(folder)).toEqual([]);
});

test('a backup that lacks a file does not replace a whole one', async () => {
  const site = await ownSite();
  const { databaseUrl: DATABASE_URL, dataDir: DATA_DIR } = site.config;
  await rm(join(DATA_DIR, 'files', (await addDocument(site, await addProject(site))).objectPath));
  const { cairn, folder } = await newMachine();
  await writeFile(join(folder, 'keep.tar.gz'), 'Last week');

  const output = expect.stringContaining('keep-incomplete.tar.gz');
  expect(await cairn('backup keep.tar.gz', { DATABASE_URL, DATA_DIR }).ended).toEqual({ code: 1, output });
  expect(await readFile(join(folder, 'keep.tar.gz'), 'utf8')).toBe('Last week');
});

test.runIf(process.geteuid() === 0)('root is kept out of an ordinary user’s site', async () => {
  const { cairn, folder } = await newMachine();
  await writeFile(join(folder, 'secret'), 'theirs');
  await chown(join(folder, 'secret'), 65534, 65534);

  for (const command of ['start', 'backup site.tar.gz']) {
    const output = expect.stringContaining("sudo -u '#65534'");
    expect(await cairn(command, { DATA_DIR: folder }).ended).toEqual({ code: 1, output });
  }
  expect(await readdir(folder)).toEqual(['secret']);
});
