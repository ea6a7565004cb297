// These scripts run before anything is installed or compiled, so they are JavaScript with typed comments.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const distDir = join(root, 'dist');
export const PARTS = ['shell', 'mfe-public', 'mfe-admin', 'server'];
export const STAMP = 'source-hash';

const SERVER_FOLDERS = ['services', 'gateway', 'infra'];
const PAGE_FOLDERS = ['services/contracts', 'shell', 'infra/build'];

/**
 * @param {string} path
 * @returns {unknown}
 */
export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.endsWith('.test.ts'))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
}

/**
 * By content, because a clone or a copy changes every file's time. Only what a part is built from counts for it.
 * @param {string} part
 */
export function hashSources(part) {
  const hash = createHash('sha256');
  const folders = part === 'server' ? SERVER_FOLDERS : [...new Set([...PAGE_FOLDERS, part])];
  const files = folders.flatMap((folder) => sourcesIn(join(root, folder))).sort();
  if (part === 'mfe-admin') files.push(join(root, 'docs/board-guide.md'));
  for (const file of [...files, join(root, 'package.json'), join(root, 'package-lock.json')]) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @param {string} line */
export function fail(line) {
  console.error(line);
  process.exit(1);
}
