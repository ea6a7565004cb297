import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createClient } from '@cairn/tests/client';
import { newMachine } from '@cairn/tests/command';
import { reservePort } from '@cairn/tests/ports';
import { addProject, titlesAt } from '@cairn/tests/factories';
import { leaseStores } from '@cairn/tests/stores';
import { describe, expect, onTestFinished, test } from 'vitest';

const admin = { email: 'operator@example.org', password: 'a long enough password' };
const withAdmin = { ADMIN_EMAIL: admin.email, ADMIN_PASSWORD: admin.password };

async function signedIn(url, account = admin) {
  const board = createClient(url);
  expect((await board.post('/api/login', account)).status).toBe(200);
  return board;
}

describe('a mistake gets one line, and nothing is started', () => {
  test.each([
    [{ PORT: 'eighty' }, 'PORT must be a whole number from 1 to 65535.'],
    [{ ADMIN_EMAIL: admin.email }, 'ADMIN_PASSWORD must be set too, because ADMIN_EMAIL is.'],
  ])('%o', async (settings, line) => {
    const { cairn, folder } = await newMachine();
    expect(await cairn('start', settings).ended).toEqual({ code: 1, output: `${line}\n` });
    expect(existsSync(join(folder, 'data'))).toBe(false);
  });

  test('a port that is taken', async () => {
    const { cairn, port } = await newMachine();
    const other = createServer().listen(port, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');

    const output = `Port ${port} is already in use. Stop what is using it, or set another PORT.\n`;
    expect(await cairn('start').ended).toEqual({ code: 1, output });
  });

  test.each([
    ['DATABASE_URL', 'postgres'],
    ['REDIS_URL', 'redis'],
  ])('a %s where nothing listens', async (name, scheme) => {
    const { cairn } = await newMachine();
    const address = `127.0.0.1:${await reservePort()}`;

    const output = `${name} does not work: connect ECONNREFUSED ${address}.\n`;
    expect(await cairn('start', { [name]: `${scheme}://cairn:hush@${address}` }).ended).toEqual({
      code: 1,
      output,
    });
  });
});

test('with its own servers named in a .env that Notepad saved, the site starts none', async () => {
  const { release, ...stores } = await leaseStores();
  onTestFinished(release);
  const { cairn, folder, url } = await newMachine();
  const lines = Object.entries({ ...stores, ...withAdmin, PORT: 1, S3_BUCKET: '' }).map((pair) =>
    pair.join('='),
  );
  await writeFile(join(folder, '.env'), `\uFEFF${lines.join('\r\n')}\r\n`);

  expect(await cairn('start').ready()).not.toContain('/setup');
  await signedIn(url);
  expect(['postgres', 'redis'].filter((name) => existsSync(join(folder, 'data', name)))).toEqual([]);
});

test('after a kill -9 the site starts again with its data, and Ctrl-C then stops the database too', async () => {
  const { cairn, folder, url } = await newMachine();
  const firstRun = cairn('start', withAdmin);
  await firstRun.ready();
  const { id } = await addProject({ board: await signedIn(url) });
  await firstRun.stop('SIGKILL');

  const secondRun = cairn('start', withAdmin);
  await secondRun.ready();
  expect((await createClient(url).get(`/api/projects/${id}`)).status).toBe(200);

  const postgres = parseInt(await readFile(join(folder, 'data/postgres/cluster/postmaster.pid'), 'utf8'));
  expect((await secondRun.stop()).code).toBe(0);
  expect(() => process.kill(postgres, 0)).toThrow('ESRCH');
});

test('the demo prints a sign-in that works, leaves a real database alone, and fills itself once, or again if cut short', async () => {
  const { cairn, folder, url } = await newMachine();
  const visitor = createClient(url);
  const settings = { DATABASE_URL: `postgres://127.0.0.1:${await reservePort()}/real` };
  const firstRun = cairn('demo', settings);
  const [, email, password] = /Email: +(\S+)\s+Password: (\S+)/.exec(await firstRun.ready());
  const filled = await titlesAt(visitor, '/api/projects');
  // The fill's writes are not logged, and later ones are.
  expect(firstRun.output()).not.toContain('/api/admin/projects');
  await addProject({ board: await signedIn(url, { email, password }) });
  expect((await firstRun.stop()).output).toContain('/api/admin/projects');

  const secondRun = cairn('demo', settings);
  expect(await secondRun.ready()).toContain(password);
  expect((await visitor.get('/api/projects')).body).toHaveLength(6);
  expect((await visitor.get('/api/announcements')).body).toHaveLength(7);
  await secondRun.stop();

  await rm(join(folder, 'data/demo/demo-filled'));
  await cairn('demo', settings).ready();
  expect(await titlesAt(visitor, '/api/projects')).toEqual(filled);
}, 300_000);
