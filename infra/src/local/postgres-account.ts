import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { SetupError } from '@cairn/runtime';
import type { Account } from './launch';
import { isRoot } from './program-search';
import type { Progress } from './progress';

const OWN_ACCOUNT = 'cairn-postgres';

const run = (program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { env: { PATH: `/usr/sbin:/sbin:/usr/bin:/bin:${process.env.PATH}` } });

/** Postgres refuses to run as root, so root needs another account for it. Anyone else needs none. */
export async function postgresAccount({ say }: Progress): Promise<Account | undefined> {
  if (!isRoot()) return undefined;
  if (process.platform !== 'linux') {
    throw new SetupError(
      'Postgres will not run as root here. Start Cairn without sudo, or set DATABASE_URL.',
    );
  }
  const existing = (await lookUp(OWN_ACCOUNT)) ?? (await lookUp('postgres'));
  if (existing) return existing;

  say(`Postgres will not run as root, so Cairn is adding the system account ${OWN_ACCOUNT} for it.`);
  await run('useradd', '--system', '--home-dir', '/nonexistent', '--shell', '/bin/false', OWN_ACCOUNT)
    // Alpine has only this one.
    .catch(() => run('adduser', '-S', '-H', OWN_ACCOUNT))
    .catch(() => {});
  const added = await lookUp(OWN_ACCOUNT);
  if (added) return added;
  // Not `nobody`: every other program that runs as it could read the database.
  throw new SetupError(`Postgres needs an account to run as. Add it with: useradd --system ${OWN_ACCOUNT}`);
}

/** Also fixes a folder that root came to own by copying or unpacking it. */
export async function changeOwner(folder: string, account: Account | undefined): Promise<void> {
  if (!account || (await stat(folder)).uid === account.uid) return;
  await run('chown', '-hR', `${account.uid}:${account.gid}`, folder).catch(() => {
    throw new SetupError(`Postgres cannot be made the owner of ${folder}. Set DATA_DIR to a local disk.`);
  });
}

async function lookUp(name: string): Promise<Account | undefined> {
  try {
    const [user, group] = await Promise.all([run('id', '-u', name), run('id', '-g', name)]);
    return { uid: Number(user.stdout), gid: Number(group.stdout) };
  } catch {
    return undefined;
  }
}
