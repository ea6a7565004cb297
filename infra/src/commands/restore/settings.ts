import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '@cairn/runtime';
import { readSiteSecret, saveSecret } from '../../startup/secret-file';

/** Single quotes keep `$` and `#` as they are, for Node and for Compose. */
const toLine = ([name, value]: [string, string]) =>
  value.includes("'") ? `${name}="${value}"\n` : `${name}='${value}'\n`;

/**
 * Takes over the old server's SECRET, under which saved passwords and authenticator apps are encrypted. Its other
 * settings are only offered, since a trial copy must not mail residents. Answers what to tell the operator.
 */
export async function recoverSettings(config: Config, old: Record<string, string>, isSameSite: boolean) {
  const lines = [];
  // A site that is restored over itself keeps secrets that need its present one.
  if (old.SECRET && !config.secret && !isSameSite) {
    await saveSecret(join(config.dataDir, 'secret'), old.SECRET);
    lines.push('The old server’s SECRET is back, so authenticator apps and saved passwords still work.');
  }
  const present: typeof old = { ...config.portableSettings, SECRET: await readSiteSecret(config) };
  const differing = Object.entries(old).filter(([name, value]) => present[name] !== value);
  if (differing.length === 0) return lines;

  const path = join(config.dataDir, 'recovered.env');
  await writeFile(path, differing.map(toLine).join(''), { mode: 0o600, flush: true });
  const names = differing.map(([name]) => name).join(', ');
  return [
    ...lines,
    `The old server had other settings for ${names}. If this is the real site, copy them from ${path} to .env before you start it. Then delete that file.`,
  ];
}
