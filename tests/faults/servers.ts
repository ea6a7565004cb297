import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from '@cairn/infra/local/launch';
import { setUpPostgres } from '@cairn/infra/local/postgres';
import { createCluster, ROLE, findAccessiblePath } from '@cairn/infra/local/postgres-cluster';
import { obtainRedis } from '@cairn/infra/local/redis-program';
import { until } from '../harness/cluster';
import { reservePort } from '../harness/ports';
import { startSeaweed } from '../harness/seaweed';

const progress = { say: () => undefined };

export async function newFolder(teardown) {
  const folder = await mkdtemp(join(tmpdir(), 'cairn-faults-'));
  teardown.add(() => rm(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Unlike the site's private servers, this one stays down until it is started again, at the same address. */
async function startServer(teardown, command, url) {
  let child;
  const server = {
    url,
    async start() {
      if (child?.running()) return;
      child = await launch(command);
      await until(async () => /ready to accept connections/i.test(await child.output()));
    },
    stop: () => child.stop(),
  };
  teardown.add(server.stop);
  await server.start();
  return server;
}

export async function startPostgres(teardown) {
  const setup = await setUpPostgres(await newFolder(teardown), progress);
  const [password, port] = [await createCluster(setup, progress), await reservePort()];
  const { folder, programs, account, logFile } = setup;
  const { path, lend } = findAccessiblePath(folder, account);
  const args = ['-D', `${path}/cluster`, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const command = { program: join(programs, 'postgres'), args, logFile, account, lend };
  return startServer(teardown, command, `postgres://${ROLE}:${password}@127.0.0.1:${port}/postgres`);
}

export async function startRedis(teardown) {
  const [cwd, password, port] = [await newFolder(teardown), crypto.randomUUID(), await reservePort()];
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--requirepass', password, '--appendonly', 'yes'];
  const command = { program: await obtainRedis(progress), args, cwd, logFile: join(cwd, 'log') };
  return startServer(teardown, command, `redis://:${password}@127.0.0.1:${port}`);
}

export async function startStorage(teardown) {
  const seaweed = await startSeaweed(console.log);
  if (!seaweed) throw new Error('The fault suite needs SeaweedFS, and it could not be had.');
  teardown.add(seaweed.stop);
  return seaweed;
}
