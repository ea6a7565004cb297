import { createHash } from 'node:crypto';
import { readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { migrate } from '@cairn/runtime';
import {
  addInvitation,
  canSignIn,
  signInDevice,
  everythingIn,
  isSignedIn,
  linkIn,
  useLink,
} from '@cairn/tests/accounts';
import {
  allSchemas,
  makeArchive,
  ownFolder,
  repacked,
  restoreOver,
  withConnection,
} from '@cairn/tests/backups';
import { inbox, sendMessage, whenDelivery } from '@cairn/tests/board';
import { addDocument, addProject, titlesAt } from '@cairn/tests/factories';
import { jobsDone } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { nora, ownSite, startTwin } from '@cairn/tests/site';
import { ownStores } from '@cairn/tests/stores';
import { pack } from 'tar-stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const everything = (site) =>
  withConnection(site, async (database) => [
    await everythingIn(
      { database },
      allSchemas.map(({ name }) => name),
    ),
    await readdir(join(site.config.dataDir, 'files')),
  ]);

async function startAgain(site, settings = {}) {
  const again = await startTwin(site, { DATA_DIR: site.config.dataDir, ...settings });
  return { ...again, board: await signInDevice(again, nora) };
}

async function fileOf(bytes) {
  const path = join(await ownFolder(), 'given.tar.gz');
  await writeFile(path, bytes);
  return path;
}

async function archiveHolding(name) {
  const tar = pack();
  tar.entry({ name }, 'words');
  tar.finalize();
  return fileOf(gzipSync(await buffer(tar)));
}

const editManifest = (change) => async (folder) => {
  const path = join(folder, 'manifest.json');
  const manifest = JSON.parse(await readFile(path, 'utf8'));
  await change(manifest, folder);
  await writeFile(path, JSON.stringify(manifest));
};

/** Changes a table and its hash alike, so that only loading it can tell. */
const editTable = (name, change) =>
  editManifest(async ({ tables }, folder) => {
    const path = join(folder, `database/${name}.csv`);
    const bytes = Buffer.from(change(await readFile(path, 'utf8')));
    await writeFile(path, bytes);
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    Object.assign(
      tables.find((table) => table.name === name),
      { sha256, size: bytes.length },
    );
  });

test('a bad archive is refused by name, and the site stays exactly as it was', async () => {
  const other = await ownSite();
  const project = await addProject(other);
  const { objectPath: key } = await addDocument(other, project);
  const good = await makeArchive(other);
  // Uncompressed, because a changed bit of compressed padding can decode to the very same bytes.
  const bytes = gzipSync(gunzipSync(await readFile(good)), { level: 0 });
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

  const site = await ownSite();
  await addDocument(site, await addProject(site, { title: 'Ours' }));
  await expect(restoreOver(site, good)).rejects.toThrow('The site is running on this database');
  await site.stop();
  const before = await everything(site);
  await expect(restoreOver(site, good, { replace: false })).rejects.toThrow('add --replace');

  // prettier-ignore
  const refusals = [
    ['could not be read', join(await ownFolder(), 'absent.tar.gz')],
    ['is not a Cairn backup', await ownFolder()],
    ['is not a Cairn backup', await fileOf('Minutes of the March meeting')],
    ['is not a Cairn backup', await fileOf(gzipSync('Minutes of the March meeting'))],
    ['is not a Cairn backup', await archiveHolding('holiday.jpg')],
    ['is truncated', await fileOf('')],
    ['is truncated', await fileOf(bytes.subarray(0, bytes.length / 2))],
    ['is truncated', await fileOf(bytes.subarray(0, -1))],
    ['has been altered', await fileOf(flipped(bytes.length >> 1))],
    ['its checksum is wrong', await fileOf(flipped(bytes.length - 6))],
    [`"files/${key}" does not match its hash`, await repacked(good, (at) => writeFile(join(at, 'files', key), 'other'))],
    [`"files/${key}" is missing`, await repacked(good, (at) => rm(join(at, 'files', key)))],
    ['"files/extra" is not in its manifest', await repacked(good, (at) => writeFile(join(at, 'files/extra'), ''))],
    ['"../climber" leads out of the archive', await archiveHolding('../climber')],
    ['"/climber" leads out of the archive', await archiveHolding('/climber')],
    ['"./link" is not a plain file', await repacked(good, (at) => symlink('manifest.json', join(at, 'link')))],
    ['its manifest cannot be read', await repacked(good, editManifest(({ files }) => (files[0].key = '../climber')))],
    ['newer version of Cairn (format 2)', await repacked(good, editManifest((all) => (all.format = 2)))],
    ['newer version of Cairn (migration "content/999-trails")', await repacked(good, editManifest(({ migrations }) => migrations.content.push('999-trails')))],
    // These are found only once the old schemas have been dropped, and the transaction brings them back.
    ['its tables are not those', await repacked(good, editManifest(({ tables }) => tables[0].columns.pop()))],
    ['key is not a plain name', await repacked(good, editTable('documents.files', (csv) => csv.replace(key, '../climber')))],
    ['violates foreign key', await repacked(good, editTable('content.projects', (csv) => csv.replace(project.id, 'other')))],
    ['extra data', await repacked(good, editTable('content.projects', (csv) => `${csv.trim()},more\n`))],
  ];
  for (const [words, path] of refusals) await expect(restoreOver(site, path), words).rejects.toThrow(words);

  const stopping = new AbortController();
  const interrupted = { signal: stopping.signal, onProgress: () => stopping.abort() };
  await expect(restoreOver(site, good, interrupted)).rejects.toThrow('aborted');
  expect(await everything(site)).toEqual(before);

  // Packing it again does no harm, and the replaced site's files go.
  await restoreOver(site, await repacked(good, () => undefined));
  expect(await readdir(join(site.config.dataDir, 'files'))).toEqual([key]);
  expect(await titlesAt((await startAgain(site)).visitor, '/api/projects')).toEqual([project.title]);
});

test('an archive from an older version is migrated, whatever kinds of table it has', async () => {
  const withContent = (migrations) =>
    allSchemas.map((schema) => (schema.name === 'content' ? { ...schema, migrations } : schema));
  const released = allSchemas.find(({ name }) => name === 'content').migrations;
  const trails = `
    create table content."Trails" (
      id serial primary key, "joins" integer references content."Trails", name text not null,
      shout text generated always as (upper(name)) stored, dropped text);
    alter table content."Trails" drop dropped`;
  const older = withContent({ '001-settings': released['001-settings'], '900-trails': trails });
  const newer = withContent({
    ...released,
    '900-trails': trails,
    '901-titles': `alter table content."Trails" rename name to title`,
  });
  const ownPlace = async () => {
    const { config, database } = await ownStores();
    return { config: { ...config, dataDir: await ownFolder() }, database };
  };

  const old = await ownPlace();
  await migrate(old.database, older);
  await old.database('content.settings').update({ name: 'Peña Ridge' });
  await old.database('content.Trails').insert([
    { name: 'ridge', joins: 2 },
    { name: '', joins: 1 },
  ]);
  const empty = await ownPlace();
  await restoreOver(empty, await makeArchive(old), { schemas: newer, replace: false });

  await empty.database('content.Trails').insert({ title: 'creek' });
  expect(await empty.database('content.Trails').orderBy('id')).toEqual([
    { id: 1, joins: 2, title: 'ridge', shout: 'RIDGE' },
    { id: 2, joins: 1, title: '', shout: '' },
    { id: 3, joins: null, title: 'creek', shout: 'CREEK' },
  ]);
  expect(await empty.database('content.settings').pluck('name')).toEqual(['Peña Ridge']);
  expect(await empty.database('content.calendar')).toEqual([{ version: 0 }]);
  await expect(empty.database('content.Trails').insert({ title: 'lost', joins: 9 })).rejects.toThrow(
    'foreign key',
  );
});

test('after a restore, no old sign-in or reset link works, and mail that was due waits for a person', async () => {
  const { site, mail } = await siteWithMail();
  await site.visitor.post('/api/password-links', { email: nora.email });
  await expect.poll(() => mail.received.length).toBe(1);
  await jobsDone(site, 'password-link.mail');
  const link = linkIn(mail.received[0]);
  await site.stopWorkers();
  await sendMessage(site);
  await addInvitation(site);
  const archive = await makeArchive(site);
  await site.stop();

  expect(await restoreOver(site, archive)).toMatchObject({ heldMail: 2 });
  const again = await startAgain(site, { SMTP_URL: site.config.smtpUrl });
  const oldDevice = Object.assign(again.visitor, { cookie: site.board.cookie });
  expect(await isSignedIn(oldDevice)).toBe(false);
  expect((await useLink(again.visitor, link)).status).toBeGreaterThanOrEqual(400);
  expect(await canSignIn(again, nora)).toBe(true);

  const { findings } = (await again.board.get('/api/admin/health')).body;
  expect(findings.find(({ topic }) => topic === 'workers')).toMatchObject({
    summary: expect.stringContaining('held back when the site was restored'),
    detail: expect.stringContaining('0 given up'),
  });

  const [held] = await inbox(again);
  expect(held).toMatchObject({ delivery: 'gave-up', deliveryProblem: expect.stringContaining('restored') });
  expect((await again.board.get('/api/admin/invitations')).body).toMatchObject([{ delivery: null }]);
  await sendMessage(again, { subject: 'Since then' });
  await whenDelivery(again, 'sent');
  const subjects = () => mail.received.slice(1).map(({ subject }) => subject);
  expect(subjects()).toEqual([expect.stringContaining('Since then')]);

  await again.board.post(`/api/admin/messages/${held.id}/retry`);
  await expect.poll(() => subjects().at(1)).toContain(held.subject);
});
