import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, readJson, root } from './checkout.js';

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lockfile */

// npm writes this last, so an install that was cut short is done again.
const INSTALLED = 'node_modules/.package-lock.json';

function isInstalled() {
  if (!existsSync(join(root, INSTALLED))) return false;
  const installed = /** @type {Lockfile} */ (readJson(INSTALLED)).packages;
  return Object.entries(/** @type {Lockfile} */ (readJson('package-lock.json')).packages).every(
    ([path, { version, optional }]) =>
      !path.includes('node_modules') ||
      optional ||
      (path in installed && installed[path]?.version === version),
  );
}

export async function installIfNeeded() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
    fail(`Cairn needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
  }
  if (isInstalled()) return;

  console.error('Installing packages. This takes about a minute, the first time only…');
  const began = Date.now();
  const progress = setInterval(
    () => console.error(`  still installing (${Math.round((Date.now() - began) / 1000)} s)`),
    10_000,
  );
  // No package needs its install script, and a linter's taste in Node versions must not stop the site.
  const flags = [
    '--include=dev',
    '--ignore-scripts',
    '--engine-strict=false',
    '--no-audit',
    '--loglevel=error',
  ];
  const npm = spawn('npm', ['ci', ...flags], { cwd: root, stdio: ['ignore', 2, 2] });
  await once(npm, 'exit');
  clearInterval(progress);
  if (npm.exitCode !== 0) fail('The packages could not be installed. The reason is above.');
}
