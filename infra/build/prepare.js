import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashSources, root, stampFile } from './checkout.js';
import { installIfNeeded } from './install.js';

await installIfNeeded();

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== hashSources()) {
  // In a process of its own, so that the running site does not keep the bundler's memory.
  const { status } = spawnSync(process.execPath, [join(root, 'infra/build/build.js')], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
