import { randomBytes } from 'node:crypto';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stopOrphan } from './pid-file';
import type { Progress } from './progress';
import { supervise, type RunningServer } from './supervise';

const SETTINGS = [
  'bind 127.0.0.1',
  // BullMQ loses jobs under any other policy.
  'maxmemory-policy noeviction',
  // With snapshots alone, a crash would undo the latest sign-ins and, worse, sign-outs.
  'appendonly yes',
  'save ""',
  'auto-aof-rewrite-min-size 8mb',
  // Redis otherwise refuses to start on older Raspberry Pi kernels, to protect data that we can lose.
  'ignore-warnings ARM64-COW-BUG',
];

const toServerUrl = (port: number, password: string) => `redis://:${password}@127.0.0.1:${port}`;

/** Where the site that is running in this folder last started its private Redis. */
export async function runningRedisUrl(dataDir: string) {
  const settings = await readFile(join(dataDir, 'redis', 'redis.conf'), 'utf8').catch(() => '');
  const [, port, password] = /^port (\d+)\nrequirepass (\w+)$/m.exec(settings) ?? [];
  return password && toServerUrl(Number(port), password);
}

export async function startRedis(
  dataDir: string,
  program: string,
  progress: Progress,
): Promise<RunningServer> {
  const folder = join(dataDir, 'redis');
  const pidFile = `${folder}.pid`;
  const password = randomBytes(24).toString('hex');
  await stopOrphan(pidFile, progress.signal);

  const { port, stop } = await supervise(
    {
      name: 'Redis',
      pidFile,
      async prepare(port) {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await chmod(folder, 0o700);
        const settings = [...SETTINGS, `port ${port}`, `requirepass ${password}`];
        await writeFile(join(folder, 'redis.conf'), `${settings.join('\n')}\n`, { mode: 0o600 });
        // Named as the first argument, the file's path would be made absolute, which fails when it is long.
        return { program, args: ['--include', 'redis.conf'], cwd: folder, logFile: `${folder}.log` };
      },
      // Damage, and files from a newer Redis, fail in too many ways to list. Nothing in them is irreplaceable.
      async recover(_output, failures) {
        if (failures > 1) return false;
        progress.say(
          'Redis did not start with its saved data, so it starts empty. Everyone must sign in again.',
        );
        await rm(folder, { recursive: true, force: true });
        return true;
      },
    },
    progress,
  );
  return { url: toServerUrl(port, password), stop };
}
