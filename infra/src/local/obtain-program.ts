import { chmod, mkdir } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, SetupError } from '@cairn/runtime';
import { tryLock } from './folder-lock';
import { formatInstallCommand, listInstallers, type Packages } from './installers';
import { cacheDir } from './program-search';
import { withProgress, type Progress } from './progress';

interface RequiredProgram {
  name: string;
  packages: Packages;
  /** The path of a suitable installed copy, if any. */
  find(): Promise<string | undefined>;
}

/** Finds or installs a program. Otherwise throws, with the command to install it by hand. */
export async function obtainProgram(wanted: RequiredProgram, progress: Progress): Promise<string> {
  const { name, packages } = wanted;
  const { say, signal, mayInstall = true } = progress;
  const present = await wanted.find();
  if (present) return present;

  for (const { how, install } of mayInstall ? listInstallers(packages) : []) {
    signal?.throwIfAborted();
    say(`${name} is needed and was not found. Cairn will install it ${how}.`);
    if (!(await confirmInstall(signal))) break;
    try {
      const installed = await withProgress(`installing ${name}`, progress, () =>
        // Another site may have installed it while this one waited for the lock.
        withCacheLock(signal, async () => (await wanted.find()) ?? install(signal).then(wanted.find)),
      );
      signal?.throwIfAborted();
      if (!installed) throw new Error('what was installed is too old or cannot be run from there');
      say(`${name} is installed.`);
      return installed;
    } catch (error) {
      signal?.throwIfAborted();
      say(`Installing ${name} ${how} failed: ${describeError(error)}.`);
    }
  }
  throw new SetupError(
    `${name} is needed and was not found. Install it with: ${formatInstallCommand(packages)}`,
  );
}

async function confirmInstall(signal?: AbortSignal): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.CI) return true;
  process.stdout.write('Go ahead? [Y/n] ');
  // Without line editing, Ctrl-C stays the signal that the rest of the start listens for.
  const answers = createInterface({ input: process.stdin, terminal: false, signal });
  const answer = await new Promise<string>((resolve) => {
    answers.once('line', resolve).once('close', () => resolve('no'));
  });
  answers.close();
  signal?.throwIfAborted();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** All of this user's sites share the cache, so installs are serialized. */
async function withCacheLock<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  const cache = cacheDir();
  // Whatever the umask, the account that runs Postgres must be able to enter.
  if (await mkdir(cache, { recursive: true })) await chmod(cache, 0o755);
  for (;;) {
    const attempt = await tryLock(cache);
    if ('release' in attempt) return work().finally(attempt.release);
    await sleep(250, undefined, { signal });
  }
}
