import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { makeClaim } from './claim';
import { launch } from './launch';
import { stopOrphan, launchRecorded } from './pid-file';

let folder: string;
const sleeper = () => ({ program: 'sleep', args: ['60'], logFile: join(folder, 'log') });

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'cairn-launch-'));
});
afterEach(() => rm(folder, { recursive: true }));

test('a program ends when the process that launched it is killed', async () => {
  const source = await readFile(new URL('launch.ts', import.meta.url), 'utf8');
  const script = `${ts.transpile(source, { target: ts.ScriptTarget.ES2022 })}
    console.log(String((await launch(${JSON.stringify(sleeper())})).pid));`;
  const site = spawn(process.execPath, ['--input-type=module', '--eval', script]);
  const pid = Number(await once(site.stdout, 'data'));
  expect(await makeClaim(pid, folder)).toBeDefined();

  site.kill('SIGKILL');
  await expect.poll(() => makeClaim(pid, folder), { timeout: 4000 }).toBeUndefined();
});

test('a program left running in a folder is ended', async () => {
  const orphan = await launchRecorded(sleeper(), join(folder, 'pid'));
  await stopOrphan(join(folder, 'pid'));
  expect(await orphan.exited).toBe(false);
});

test('a program that merely has the recorded pid is left alone', async () => {
  const stranger = await launch(sleeper());
  onTestFinished(() => stranger.stop());
  await writeFile(join(folder, 'pid'), `${stranger.pid}-0123456789abcdef`);
  await stopOrphan(join(folder, 'pid'));
  expect(await makeClaim(stranger.pid, folder)).toBeDefined();
});
