import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { obtainProgram } from '@cairn/infra/local/obtain-program';
import { isProgram, onPath, readVersion } from '@cairn/infra/local/program-search';
import { SetupError } from '@cairn/runtime';

/** It has no window. A whole Chromium spends longer on each window's address bar than on the page. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const MAC_PLACES = ['/Applications', `${homedir()}/Applications`].flatMap((folder) =>
  ['Chromium', 'Google Chrome'].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
);

/** The full path of a browser for Playwright to drive, installed first if need be. */
export async function findChromium(say: (line: string) => void): Promise<string> {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const program = [...onPath(chosen), resolve(chosen)].find(isProgram);
    if (program) return program;
    throw new SetupError(`CHROMIUM is set to ${chosen}, which is not a program. Correct it or unset it.`);
  }
  // Homebrew's own Chromium is unsigned, so macOS refuses to open it.
  const brew = process.platform === 'darwin' ? ['--cask', 'google-chrome'] : undefined;
  return obtainProgram({ name: 'Chromium', packages: { apt: { name: SHELL }, brew }, find }, { say });
}

async function find(): Promise<string | undefined> {
  for (const program of [...onPath(...NAMES), ...MAC_PLACES.filter(isProgram)]) {
    // Ubuntu has a script by this name that only tells you to install the snap.
    if (await readVersion(program)) return program;
  }
  return undefined;
}
