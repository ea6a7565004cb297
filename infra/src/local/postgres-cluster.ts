import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeError, SetupError } from '@cairn/runtime';
import { finish, LENT_FOLDER, type Account } from './launch';
import { launchRecorded } from './pid-file';
import { changeOwner } from './postgres-account';
import { withProgress, type Progress } from './progress';

export const ROLE = 'cairn';

export interface PostgresSetup {
  /** Holds `password`, and Postgres's own files in `cluster`. */
  folder: string;
  programs: string;
  account: Account | undefined;
  logFile: string;
  pidFile: string;
}

/**
 * A path by which Postgres can reach a folder. Its account cannot enter root's home, and it accepts no path over 1,024
 * bytes. On Linux, passing an open file descriptor avoids both.
 */
export function findAccessiblePath(
  folder: string,
  account: Account | undefined,
): { path: string; lend?: string } {
  const tooLong = process.platform === 'linux' && Buffer.byteLength(folder) > 800;
  return account || tooLong ? { path: LENT_FOLDER, lend: folder } : { path: folder };
}

/** Undefined when there is no database yet. A non-empty folder is never replaced. */
export async function readCluster(folder: string): Promise<{ major: number; password: string } | undefined> {
  const entries = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  if (entries.length === 0) return undefined;

  const read = async (name: string, shape: RegExp) => {
    const text = await readFile(join(folder, name), 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return '';
      throw error;
    });
    if (shape.test(text.trim())) return text.trim();
    throw new SetupError(
      `${join(folder, name)} is missing or damaged. Put it back, or move ${folder} away and restore a backup.`,
    );
  };
  return {
    major: Number(await read('cluster/PG_VERSION', /^\d+$/)),
    password: await read('password', /^\w+$/),
  };
}

/** Builds the database in a temporary folder and renames it, so that a partial one is never used. */
export async function createCluster(setup: PostgresSetup, progress: Progress): Promise<string> {
  const { folder, programs, account, logFile, pidFile } = setup;
  const draft = `${folder}.new`;
  const discardDraft = () => rm(draft, { recursive: true, force: true, maxRetries: 5 });
  const password = randomBytes(24).toString('hex');
  const { path, lend } = findAccessiblePath(draft, account);
  const args = [
    `--pgdata=${path}/cluster`,
    `--username=${ROLE}`,
    `--pwfile=${path}/password`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    // Under plain C, search would not know that É is the capital of é.
    `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
    '--lc-messages=C',
  ];

  progress.say('Creating the database.');
  await discardDraft();
  await mkdir(draft, { mode: 0o700 });
  try {
    await writeFile(join(draft, 'password'), password, { mode: 0o600, flush: true });
    await changeOwner(draft, account);
    const command = { program: join(programs, 'initdb'), args, logFile, account, lend };
    const initdb = await launchRecorded(command, pidFile);
    await withProgress('creating the database', progress, () => finish(initdb, progress.signal)).catch(
      (error: unknown) => {
        throw new SetupError(`The database could not be created: ${describeError(error)}. See ${logFile}.`);
      },
    );
    await rename(draft, folder);
    return password;
  } finally {
    await discardDraft();
    await rm(pidFile, { force: true });
  }
}
