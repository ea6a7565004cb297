// Builds everything, or only the parts named: npm run build -- mfe-admin
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { distDir, fail, hashSources, stampFile } from './checkout.js';
import { installIfNeeded } from './install.js';

await installIfNeeded();
const { createCompiler, PARTS, reportOf } = await import('./bundles.js');

/** @param {string} folder */
async function compressAhead(folder) {
  const names = (await readdir(folder)).filter((name) => /\.(js|css|json)$/.test(name));
  await Promise.all(
    names.map(async (name) => {
      const bytes = await readFile(join(folder, name));
      await writeFile(join(folder, `${name}.br`), await promisify(brotliCompress)(bytes));
      await writeFile(join(folder, `${name}.gz`), await promisify(gzip)(bytes, { level: 9 }));
    }),
  );
}

const named = process.argv.slice(2);
const parts = named.length > 0 ? named : PARTS;
if (parts.some((part) => !PARTS.includes(part))) fail(`The parts are: ${PARTS.join(', ')}.`);

const sources = hashSources();
await rm(stampFile, { force: true });
for (const part of parts) {
  console.error(`Building ${part}…`);
  await rm(join(distDir, part), { recursive: true, force: true });
  const compiler = createCompiler([part], { distDir, isDev: false });
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (!stats || stats.hasErrors() || stats.hasWarnings()) fail(reportOf(stats));
  if (part !== 'server') await compressAhead(join(distDir, part, 'browser'));
}
if (named.length === 0) await writeFile(stampFile, sources);
