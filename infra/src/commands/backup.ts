import { access, constants, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { formatFileSize } from '@cairn/contracts';
import { pluralize, describeError, SetupError, toSentence, type Config } from '@cairn/runtime';
import { backUp, describeLoss, type Manifest, type Watcher } from '@cairn/workers/backup';
import { createInterruptSignal } from '../startup/interruption';
import { requireSite, withDatabase } from './with-database';

const PROGRESS_EVERY_MS = 2000;

/** Prints each step as it begins, and its progress every two seconds. Ctrl-C aborts cleanly. */
export function watchFromTerminal(): Watcher {
  let last = { step: '', at: 0 };
  return {
    signal: createInterruptSignal(),
    onProgress(step, done, total) {
      if (step !== last.step) console.error(`${step}…`);
      else if (Date.now() - last.at < PROGRESS_EVERY_MS) return;
      else console.error(`  ${formatFileSize(done)} of ${formatFileSize(total)}`);
      last = { step, at: Date.now() };
    },
  };
}

export const failAs =
  (outcome: string, { signal }: Watcher) =>
  (error: unknown) => {
    if (signal?.aborted) throw new SetupError(`Stopped. ${outcome}`);
    const reason = error instanceof SetupError ? error.message : `It failed: ${toSentence(error)}`;
    throw new SetupError(`${reason}${reason.endsWith('\n') ? '' : ' '}${outcome}`);
  };

export function describeContents({ tables, files }: Manifest) {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${pluralize(rows, 'row')} and ${pluralize(files.length, 'file')}`;
}

async function requireWritable(path: string) {
  // The archive is renamed into place, which would replace a device or fail on a folder.
  if ((await stat(path).catch(() => undefined))?.isFile() === false)
    throw new SetupError(`${path} is not a file. Name the archive itself, such as cairn.tar.gz.`);
  await access(dirname(path), constants.W_OK).catch((error: unknown) => {
    throw new SetupError(`${path} cannot be written: ${describeError(error)}`);
  });
}

export async function backUpTo(config: Config, file: string) {
  const path = resolve(file);
  requireSite(config);
  await requireWritable(path);
  const target = { path, pathIfIncomplete: path.replace(/(\.tar\.gz|\.tgz|)$/, '-incomplete$1') };
  const watcher = watchFromTerminal();
  // No migration: a backup made before an upgrade must open in the old version.
  const manifest = await withDatabase(config, (database) => backUp(config, database, target, watcher), {
    migrates: false,
  }).catch(failAs('No backup was made.', watcher));

  const loss = describeLoss(manifest);
  const made = loss ? target.pathIfIncomplete : path;
  console.log(
    `Backed up ${describeContents(manifest)} to ${made} (${formatFileSize((await stat(made)).size)}).`,
  );
  if (loss) throw new SetupError(loss);
}
