// Builds everything, or only the parts named: npm run build -- mfe-admin
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { distDir, fail, hashSources, PARTS, STAMP } from './checkout.js';
import { installIfNeeded } from './install.js';

await installIfNeeded();
const { createCompiler, formatReport } = await import('./bundles.js');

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

// A part is built aside and then moved into place, so a running site keeps the old one until the new is whole.
const aside = join(distDir, '.building');
for (const part of parts) {
  console.error(`Building ${part}…`);
  const sources = hashSources(part);
  await rm(aside, { recursive: true, force: true });
  const compiler = createCompiler([part], { distDir: aside, isDev: false });
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (!stats || stats.hasErrors() || stats.hasWarnings()) fail(formatReport(stats));
  if (part !== 'server') await compressAhead(join(aside, part, 'browser'));
  await writeFile(join(aside, part, STAMP), sources);
  await rm(join(distDir, part), { recursive: true, force: true });
  await rename(join(aside, part), join(distDir, part));
}
await rm(aside, { recursive: true });
