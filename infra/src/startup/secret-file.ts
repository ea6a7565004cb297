import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '@cairn/runtime';

/** A random secret, created on first use and then read from the file. */
export async function loadOrCreateSecret(path: string, bytes: number) {
  if (!existsSync(path)) {
    await writeFile(`${path}.new`, randomBytes(bytes).toString('hex'), { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
  }
  return (await readFile(path, 'utf8')).trim();
}

/** For a command, which must not make one. It is empty if the site has none yet. */
export const readSiteSecret = async ({ secret, dataDir }: Config) =>
  secret ?? (await readFile(join(dataDir, 'secret'), 'utf8').catch(() => '')).trim();
