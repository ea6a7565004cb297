import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

export interface Account {
  uid: number;
  gid: number;
}

export interface Command {
  program: string;
  args: string[];
  logFile: string;
  cwd?: string;
  /** Defaults to a minimal environment, so that the site's secrets and the operator's PG* settings stay out. */
  env?: NodeJS.ProcessEnv;
  account?: Account;
  /**
   * A folder passed as a file descriptor. The program reaches it at `LENT_FOLDER`, whatever its parents' permissions.
   */
  lend?: string;
}

export interface Child {
  pid: number;
  /** Resolves to true for exit code 0. */
  exited: Promise<boolean>;
  running(): boolean;
  /** What this run has written to the log. */
  output(): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export const LENT_FOLDER = '/proc/self/fd/3';
export const STOP_DEADLINE_MS = 20_000;
const MAX_LOG_BYTES = 5_000_000;

// Standard input is a pipe that closes when Node ends, even by kill -9. A watcher waits for that and
// then interrupts the process group. The umask lets other accounts run what an installer unpacks.
const EXIT_WITH_PARENT = `
exec 9<&0 </dev/null
(read -r _ <&9; kill -s INT 0) >/dev/null 2>&1 &
umask 022
exec "$@" 9<&-`;

/** Starts a program that cannot outlive this process, and that Ctrl-C at the terminal does not reach. */
export async function launch({ program, args, logFile, cwd, env, account, lend }: Command): Promise<Child> {
  const lent = lend ? [openSync(lend, 'r')] : [];
  const isLogTooLarge = (statSync(logFile, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES;
  const log = openSync(logFile, isLogTooLarge ? 'w' : 'a', 0o600);
  const logStart = fstatSync(log).size;
  const child = spawn('/bin/sh', ['-c', EXIT_WITH_PARENT, 'cairn', program, ...args], {
    cwd: cwd ?? '/',
    env: env ?? { PATH: '/usr/bin:/bin', LC_ALL: 'C', LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    stdio: ['pipe', log, log, ...lent],
    detached: true,
    ...account,
  });
  [log, ...lent].forEach((descriptor) => closeSync(descriptor));
  const exited = new Promise<boolean>((resolve) => child.once('exit', (code) => resolve(code === 0)));
  await once(child, 'spawn');

  const pid = child.pid!;
  const running = () => child.exitCode === null && child.signalCode === null;
  return {
    pid,
    exited,
    running,
    output: async () => (await readFile(logFile)).subarray(logStart).toString(),
    async stop(signal = 'SIGINT') {
      if (!running()) return;
      signalGroup(pid, signal);
      const timer = setTimeout(() => signalGroup(pid, 'SIGKILL'), STOP_DEADLINE_MS);
      await exited;
      clearTimeout(timer);
    },
  };
}

export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
    // A stopped process handles no signal until it is continued.
    process.kill(-pid, 'SIGCONT');
  } catch {
    // It has already exited.
  }
}

/** Waits for a program to exit, and throws its error line if it fails. */
export async function finish(child: Child, signal?: AbortSignal): Promise<void> {
  const cancel = () => void child.stop();
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  const succeeded = await child.exited;
  signal?.removeEventListener('abort', cancel);
  signal?.throwIfAborted();
  if (!succeeded) throw new Error(findErrorLine(await child.output()));
}

/** The line of a failed program's output that most likely says why. */
export function findErrorLine(output: string): string {
  const lines = output.split('\n').filter((line) => line.trim());
  const errorLine = lines.find((line) => /\b(fatal|panic|error|critical)\b|^E: /i.test(line)) ?? lines.at(-1);
  return errorLine?.trim().replace(/\.$/, '') ?? 'it ended without a word';
}
