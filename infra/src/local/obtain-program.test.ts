import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { obtainProgram } from './obtain-program';
import { isRoot, findPrograms } from './program-search';

let folder: string;
let said: string[];

// The package managers are stand-ins, so that nothing is installed on the machine.
const INSTALL_IN_PREFIX = 'mkdir -p "$5/bin"; touch "$5/bin/marmot"; chmod +x "$5/bin/marmot"';

function provide(manager: string, script: string) {
  const text = `#!/bin/sh\nPATH=/usr/bin:/bin\ncd '${folder}'\n${script}\n`;
  return writeFile(join(folder, 'bin', manager), text, { mode: 0o755 });
}

function obtain(signal?: AbortSignal) {
  const packages = { conda: 'marmot', apt: { name: 'marmot' }, brew: ['marmot'] };
  const find = async () => findPrograms('marmot')[0];
  return obtainProgram({ name: 'Marmot', packages, find }, { say: (line) => said.push(line), signal });
}

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'cairn-install-'));
  said = [];
  await mkdir(join(folder, 'bin'));
  vi.stubEnv('PATH', join(folder, 'bin'));
  vi.stubEnv('CAIRN_CACHE_DIR', join(folder, 'cache'));
  vi.stubEnv('MAMBA_EXE', '');
  vi.stubEnv('CONDA_EXE', '');
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

test('two sites that miss the same program say so and install it once', async () => {
  await provide('micromamba', `echo run >> runs; ${INSTALL_IN_PREFIX}`);
  const program = join(folder, 'cache/marmot/bin/marmot');
  expect(await Promise.all([obtain(), obtain()])).toEqual([program, program]);
  expect(await readFile(join(folder, 'runs'), 'utf8')).toBe('run\n');
  expect(said[0]).toContain('will install it from conda-forge');
});

test('when one package manager fails the next is tried', async () => {
  await provide('conda', `${INSTALL_IN_PREFIX}; echo 'error: no network'; exit 1`);
  await provide(isRoot() ? 'apt-get' : 'brew', 'touch bin/marmot; chmod +x bin/marmot');
  expect(await obtain()).toBe(join(folder, 'bin/marmot'));
  expect(said[1]).toContain('failed: error: no network');
});

test('when nothing can install a program the operator gets the command to run', async () => {
  await provide('apt-get', 'exit 1');
  await expect(obtain()).rejects.toThrow(/Install it with: (sudo )?apt-get install marmot$/);
});

test('a cancelled install leaves only its log', async () => {
  await provide('micromamba', `${INSTALL_IN_PREFIX}; touch begun; exec sleep 60`);
  const cancel = new AbortController();
  const outcome = obtain(cancel.signal).catch((error: unknown) => error);
  await vi.waitUntil(() => existsSync(join(folder, 'begun')), 4000);
  cancel.abort();
  expect(await outcome).toBe(cancel.signal.reason);
  expect(await readdir(join(folder, 'cache'))).toEqual(['install.log']);
});
