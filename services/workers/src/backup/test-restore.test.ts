import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { allSchemas, makeArchive, repacked, withConnection } from '@cairn/tests/backups';
import { addDocument, addProject } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { expect, onTestFinished, test } from 'vitest';
import { testRestore } from './test-restore';

const site = useSite();

function attempt(path, databaseUrl = site.config.databaseUrl) {
  const config = { ...site.config, databaseUrl, backupDir: dirname(path) };
  const options = { schemas: allSchemas, signal: new AbortController().signal };
  return withConnection({ config }, (database) =>
    testRestore({ ...site, config, database }, { name: basename(path) }, options),
  );
}

test('a backup whose hashes are right but whose rows do not load fails, and leaves no database', async () => {
  const project = await addProject(site);
  await addDocument(site, project);
  const broken = await repacked(await makeArchive(site), async (folder) => {
    const rows = `${await readFile(join(folder, 'database/content.projects.csv'), 'utf8')}too,short\n`;
    const manifest = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
    Object.assign(
      manifest.tables.find(({ name }) => name === 'content.projects'),
      { size: Buffer.byteLength(rows), sha256: createHash('sha256').update(rows).digest('hex') },
    );
    await writeFile(join(folder, 'database/content.projects.csv'), rows);
    await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  });
  const own = new URL(site.config.databaseUrl).pathname.slice(1);
  const datname = `cairn_scratch_${createHash('sha256').update(own).digest('hex').slice(0, 12)}`;
  // As a killed check leaves it.
  await withConnection(site, (database) => database.raw('create database ?? template template0', [datname]));

  expect(await attempt(broken)).toEqual({
    problem: 'The newest backup could not be restored in a test.',
    detail: expect.stringMatching(/missing data for column|invalid input/),
  });
  expect(await site.database('pg_database').where({ datname })).toEqual([]);
  expect((await site.board.get(`/api/projects/${project.id}`)).status).toBe(200);
});

test('a database user that may not create databases is told what to ask for, and that then works', async () => {
  const [username, password] = [`user_${crypto.randomUUID().slice(0, 8)}`, crypto.randomUUID()];
  await site.database.raw(`create role ${username} login password '${password}'`);
  onTestFinished(() => site.database.raw(`drop role ${username}`));
  const url = Object.assign(new URL(site.config.databaseUrl), { username, password }).href;
  const archive = await makeArchive(site);

  const { isPartial, detail } = await attempt(archive, url);
  expect(isPartial).toBe(true);
  await site.database.raw(/ALTER ROLE.*/.exec(detail)[0]);
  expect(await attempt(archive, url)).toBeUndefined();
});
