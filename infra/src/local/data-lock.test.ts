import { cp, mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '@cairn/runtime';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { lockDataDir } from './data-lock';

let parent: string;
let dataDir: string;

beforeEach(async () => {
  parent = await mkdtemp(join(tmpdir(), 'cairn-lock-'));
  dataDir = join(parent, 'data');
});
afterEach(() => rm(parent, { recursive: true }));

async function leaveStaleLock() {
  await mkdir(join(dataDir, 'lock'), { recursive: true });
  await writeFile(join(dataDir, 'lock', `${process.ppid}-0123456789abcdef`), '');
}

test('a new data folder is closed to other users', async () => {
  await lockDataDir(dataDir);
  expect((await stat(dataDir)).mode & 0o777).toBe(0o700);
});

test('a second site is turned away until the first lets go', async () => {
  const release = await lockDataDir(dataDir);
  await expect(lockDataDir(dataDir)).rejects.toThrow(`(process ${process.pid}) is already using ${dataDir}`);
  await release();
  await lockDataDir(dataDir);
});

test('a lock whose pid now belongs to another program goes to exactly one of several sites', async () => {
  await leaveStaleLock();
  const attempts = await Promise.allSettled(Array.from({ length: 8 }, () => lockDataDir(dataDir)));
  const refusals = attempts.filter((attempt) => attempt.status === 'rejected');
  expect(refusals.map(({ reason }) => reason instanceof SetupError)).toEqual(Array(7).fill(true));
});

test('a copy of a running site’s folder is not locked', async () => {
  await lockDataDir(dataDir);
  await cp(dataDir, join(parent, 'copy'), { recursive: true });
  await expect(lockDataDir(join(parent, 'copy'))).resolves.toBeTypeOf('function');
});

test('a file in place of the data folder is explained', async () => {
  await writeFile(dataDir, '');
  await expect(lockDataDir(dataDir)).rejects.toThrow('a file is in the way');
});
