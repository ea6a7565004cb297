import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { savedMailFolder, type Runtime } from '@cairn/runtime';
import { loadChecker } from '../../core';

/** With no mail server, each mail is a file in the data folder. Those that hold redacted words are removed. */
export async function removeRedactedMail({ config, database }: Runtime) {
  const folder = savedMailFolder(config.dataDir);
  if (!existsSync(folder)) return;
  const { simpleParser } = await import('mailparser');
  const { strike } = await loadChecker(database, config.secret);
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const { subject, text } = await simpleParser(await readFile(path));
    const words = `${subject}\n${text}`;
    if ((await strike(words)) !== words) await rm(path, { force: true });
  }
}
