import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { finish, launch } from './launch';
import { cacheDir, INSTALLED_MARK, isProgram, isRoot, onPath } from './program-search';

/** What each package manager calls a program. */
export interface Packages {
  conda?: string;
  apt?: {
    /** What a person would install. */
    name: string;
    /** Installs it, by way of `install`, so that no system-wide server is left running. */
    withoutService?: (install: (name: string) => Promise<void>) => Promise<void>;
  };
  brew?: string[];
}

interface Installer {
  /** Completes "Install it ...". */
  how: string;
  install(signal?: AbortSignal): Promise<void>;
}

/** The installers available to this user, least invasive first. */
export function listInstallers({ conda, apt, brew }: Packages): Installer[] {
  // Conda's shell set-up often leaves only a function and one of these settings, with nothing on PATH.
  const condaPrograms = [
    ...onPath('micromamba', 'mamba', 'conda'),
    process.env.MAMBA_EXE,
    process.env.CONDA_EXE,
  ];
  const condaProgram = condaPrograms.find((program) => program && isProgram(program));
  const [aptGet] = onPath('apt-get');
  const [homebrew] = onPath('brew');

  const installers: Installer[] = [];
  if (conda && condaProgram) {
    installers.push({
      how: `from conda-forge into ${cacheDir()}`,
      install: (signal) => installWithConda(condaProgram, conda, signal),
    });
  }
  if (apt && aptGet && isRoot()) {
    installers.push({
      how: 'with apt',
      install(signal) {
        const install = (name: string) => installWithApt(aptGet, name, signal);
        return apt.withoutService ? apt.withoutService(install) : install(apt.name);
      },
    });
  }
  if (brew && homebrew && !isRoot()) {
    installers.push({
      how: 'with Homebrew',
      install: (signal) => run(homebrew, ['install', ...brew], signal),
    });
  }
  return installers;
}

/** The one command that a person could run on this machine. */
export function formatInstallCommand({ conda, apt, brew }: Packages): string {
  if (apt && onPath('apt-get').length > 0) return `${isRoot() ? '' : 'sudo '}apt-get install ${apt.name}`;
  const hasHomebrew = process.platform === 'darwin' || onPath('brew').length > 0;
  if (brew && hasHomebrew) return `brew install ${brew.join(' ')}`;
  return conda ? `conda install -c conda-forge ${conda}` : `sudo apt-get install ${apt?.name}`;
}

/** Fills a folder of the cache in place, since conda writes the folder's path into its programs. */
export async function installInCache(name: string, fill: (prefix: string) => Promise<void>): Promise<void> {
  const prefix = join(cacheDir(), name);
  await rm(prefix, { recursive: true, force: true });
  try {
    await fill(prefix);
    await writeFile(join(prefix, INSTALLED_MARK), '');
  } catch (error) {
    await rm(prefix, { recursive: true, force: true });
    throw error;
  }
}

async function installWithConda(program: string, spec: string, signal?: AbortSignal) {
  // Files are linked from the downloads, and those in the user's own store may be closed to other accounts.
  const downloads = join(cacheDir(), 'downloads');
  await rm(downloads, { recursive: true, force: true });
  await mkdir(downloads);
  try {
    await installInCache(spec.replace('=', '-'), (prefix) => {
      const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels'];
      return run(program, [...args, '--channel', 'conda-forge', spec], signal, {
        CONDA_PKGS_DIRS: downloads,
      });
    });
  } finally {
    await rm(downloads, { recursive: true, force: true });
  }
}

async function installWithApt(aptGet: string, name: string, signal?: AbortSignal) {
  const env = { DEBIAN_FRONTEND: 'noninteractive', NEEDRESTART_SUSPEND: '1' };
  const install = ['install', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', name];
  // One unreachable source fails the update, though the others may well have the package.
  await run(aptGet, ['update'], signal, env).catch(() => signal?.throwIfAborted());
  await run(aptGet, [...install, '--download-only'], signal, env);
  // Not cancelable: an interrupted dpkg would need manual repair.
  await run(aptGet, install, undefined, env);
}

async function run(program: string, args: string[], signal?: AbortSignal, env?: NodeJS.ProcessEnv) {
  await finish(
    await launch({
      program,
      args,
      logFile: join(cacheDir(), 'install.log'),
      env: { ...process.env, ...env },
    }),
    signal,
  );
}
