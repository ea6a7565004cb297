// Installs and builds what is missing. npm runs this too: before it packs, and when it installs from git.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distDir, hashSources, PARTS, root, STAMP } from './checkout.js';
import { installIfNeeded } from './install.js';

await installIfNeeded();

const stale = PARTS.filter((part) => {
  const stamp = join(distDir, part, STAMP);
  return !existsSync(stamp) || readFileSync(stamp, 'utf8') !== hashSources(part);
});

if (stale.length > 0) {
  // In a process of its own, so that the running site does not keep the bundler's memory.
  const { status } = spawnSync(process.execPath, [join(root, 'infra/build/build.js'), ...stale], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
