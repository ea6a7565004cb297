import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { readConfig } from '@cairn/runtime';
import { ownFolder } from '@cairn/tests/backups';
import { ownStores } from '@cairn/tests/stores';
import { expect, onTestFinished, test } from 'vitest';
import { checkServers } from './check-servers';
import { examineDatabase } from '../commands/doctor/examine-database';
import { migrateAll } from './migrate-all';

/** The run's Postgres behind TLS, with a certificate for this host name that no public authority has signed. */
async function managedPostgres(hostName) {
  const folder = await ownFolder();
  const words = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=${hostName}`;
  execFileSync('openssl', words.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'ca.pem'].map((name) => readFileSync(join(folder, name)));
  const { config, log } = await ownStores();
  const url = new URL(config.databaseUrl);
  const { hostname, port } = url;

  const server = createServer((socket) =>
    // A client first asks whether the server speaks TLS, and "S" is yes.
    socket.once('data', () => {
      socket.write('S');
      const secure = new TLSSocket(socket, { isServer: true, key, cert });
      pipeline(secure, connect(Number(port), hostname), secure, () => undefined);
    }),
  );
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  url.host = `localhost:${server.address().port}`;
  const configWith = (query) => readConfig({ DATABASE_URL: `${url.href}?${query}` });
  return { configWith, log, ca: join(folder, 'ca.pem') };
}

const examine = async (config) => (await examineDatabase(config, false, onTestFinished)).finding;

test('a Postgres with its own authority is refused with the setting that makes it work', async () => {
  const { configWith, log, ca } = await managedPostgres('localhost');
  const asGiven = configWith('sslmode=require');
  await expect(checkServers(asGiven)).rejects.toThrow(/certificate.*sslmode=verify-full&sslrootcert=/);
  expect(await examine(asGiven)).toMatchObject({
    state: 'failure',
    cure: expect.stringContaining('sslrootcert='),
  });

  const mended = configWith(`sslmode=verify-full&sslrootcert=${ca}`);
  await checkServers(mended);
  await migrateAll(mended.databaseUrl, log);
  expect((await examine(mended)).state).toBe('ok');
});

test('so is one whose certificate is for another name', async () => {
  const { configWith, ca } = await managedPostgres('instance-7');
  await expect(checkServers(configWith(`sslmode=verify-full&sslrootcert=${ca}`))).rejects.toThrow(
    'sslmode=verify-ca&uselibpqcompat=true',
  );
  await checkServers(configWith(`sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${ca}`));
});
