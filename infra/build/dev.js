// Rebuilds on each save and restarts the site. Open pages notice the restart and reload.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTS, root } from './checkout.js';
import { installIfNeeded } from './install.js';

await installIfNeeded();
const { createCompiler, formatReport } = await import('./bundles.js');

// Apart from dist/, so that tests can run meanwhile.
const distDir = join(root, 'node_modules/.cache/cairn-dev');
await rm(distDir, { recursive: true, force: true });

/** @type {import('node:child_process').ChildProcess | undefined} */
let site;
let turns = Promise.resolve();

async function stopSite() {
  if (site?.kill('SIGTERM')) await once(site, 'exit');
}

async function restartSite() {
  await stopSite();
  site = spawn(process.execPath, ['--enable-source-maps', join(distDir, 'server/cairn.cjs'), 'start'], {
    stdio: 'inherit',
  });
}

console.error('Building, then watching for changes…');
createCompiler(PARTS, { distDir, isDev: true }).watch({ aggregateTimeout: 100 }, (error, stats) => {
  if (error || stats?.hasErrors()) console.error(error ?? formatReport(stats));
  else turns = turns.then(restartSite);
});

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => void turns.then(stopSite).then(() => process.exit(0)));
}
