import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Account } from './launch';

/** Written last, so that a half-finished install is never used. */
export const INSTALLED_MARK = '.installed';

export const isRoot = () => process.getuid?.() === 0;

export function cacheDir(): string {
  const { CAIRN_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  if (CAIRN_CACHE_DIR) return resolve(CAIRN_CACHE_DIR);
  // Postgres runs under another account, which cannot enter root's home.
  if (isRoot()) return '/var/cache/cairn';
  return resolve(XDG_CACHE_HOME || join(homedir(), '.cache'), 'cairn');
}

export function onPath(...names: string[]): string[] {
  return listPrograms((process.env.PATH ?? '').split(delimiter).filter(isAbsolute), names);
}

/** On PATH first, then where Debian, Red Hat, Homebrew and our own installs keep programs off it. */
export function findPrograms(...names: string[]): string[] {
  const homebrew = ['/opt/homebrew', '/usr/local', '/home/linuxbrew/.linuxbrew', process.env.HOMEBREW_PREFIX];
  const prefixes = [
    ...listFolders('/usr/lib/postgresql'),
    ...listFolders('/usr', /^pgsql-/),
    ...homebrew.flatMap((home) => (home ? listFolders(join(home, 'opt'), /^(postgresql|redis|valkey)/) : [])),
    ...listFolders(cacheDir()).filter((prefix) => existsSync(join(prefix, INSTALLED_MARK))),
  ];
  const folders = prefixes.map((prefix) => join(prefix, 'bin'));
  return [...onPath(...names), ...listPrograms(folders, names)];
}

/** The output of `--version`, or '' if that account cannot run the program. */
export async function readVersion(program: string, account?: Account): Promise<string> {
  try {
    return (await promisify(execFile)(program, ['--version'], { cwd: '/', timeout: 20_000, ...account }))
      .stdout;
  } catch {
    return '';
  }
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function listPrograms(folders: string[], names: string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isProgram);
}

/** Newest version first. */
function listFolders(parent: string, pattern = /./): string[] {
  try {
    return readdirSync(parent)
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name));
  } catch {
    return [];
  }
}
