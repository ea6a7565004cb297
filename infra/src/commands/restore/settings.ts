import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '@cairn/runtime';
import { readSiteSecret } from '../../startup/secret-file';

/** Single quotes keep `$` and `#` as they are, for Node and for Compose. */
const toLine = ([name, value]: [string, string]) =>
  value.includes("'") ? `${name}="${value}"\n` : `${name}='${value}'\n`;

/**
 * Writes out the old server's settings where they differ from these, and answers what to tell the operator. They are
 * not applied: with SECRET or SMTP_URL, a trial copy could reach residents.
 */
export async function offerSettings(config: Config, old: Record<string, string>) {
  const present: typeof old = { ...config.portableSettings, SECRET: await readSiteSecret(config) };
  const differing = Object.entries(old).filter(([name, value]) => present[name] !== value);
  if (differing.length === 0) return undefined;

  const path = join(config.dataDir, 'recovered.env');
  // The first line break is for a .env that lacks its last one.
  await writeFile(path, `\n${differing.map(toLine).join('')}`, { mode: 0o600, flush: true });
  return [
    `\nThe old server’s settings (${differing.map(([name]) => name).join(', ')}) are in ${path}.`,
    'Saved passwords, authenticator apps and alerts to phones need its SECRET.',
    'If this is the real site and not a trial, add them to .env before you start it, then delete that file:',
    `  cat "${path}" >> .env && chmod 600 .env`,
  ].join('\n');
}
