import { join } from 'node:path';
import { readTimeZone } from '@cairn/content';
import { formatDateTime } from '@cairn/contracts';
import { pluralize, SetupError, toSentence, withTimeZone, type Config } from '@cairn/runtime';
import { describeLoss, restore, verifyArchive } from '@cairn/workers/backup';
import { allSchemas } from '../../startup/migrate-all';
import { describeContents, failAs, watchFromTerminal } from '../backup';
import { withDatabase } from '../with-database';
import { offerSettings } from './settings';
import { printCopies, withPlainArchive, type SourceFlags } from './source';

export interface RestoreFlags extends SourceFlags {
  list?: true;
}

export async function restoreFrom(config: Config, source: string, { replace, list, ...flags }: RestoreFlags) {
  if (list) return printCopies(source, flags);
  const watcher = watchFromTerminal();

  function offerFreshDatabase(error: unknown): never {
    if (!(error instanceof SetupError) || !error.message.startsWith('Postgres did not start')) throw error;
    const folder = join(config.dataDir, 'postgres');
    throw new SetupError(`${error.message} If it is damaged, move ${folder} away and restore again.`);
  }

  async function checkAndRestore(path: string) {
    const archive = await verifyArchive(path, allSchemas, watcher);
    return withDatabase(
      config,
      async (database) => ({
        ...archive,
        ...(await restore(config, database, archive, { ...watcher, schemas: allSchemas, replace })),
        timeZone: await readTimeZone(database),
      }),
      { migrates: false, alone: true },
    ).catch(offerFreshDatabase);
  }

  const { manifest, settings, timeZone, heldMail, ...outcome } = await withPlainArchive(
    config,
    source,
    { ...flags, ...watcher, replace },
    checkAndRestore,
  ).catch(failAs('Nothing was changed.', watcher));

  const lines = [
    `Restored ${describeContents(manifest)}, as of ${withTimeZone(timeZone, () => formatDateTime(manifest.createdAt))}.`,
    'Everyone must sign in again.',
    ...outcome.carriedOver,
    outcome.isMailOff &&
      'Email is off, in case this is a copy. To turn it on, send a test under Email Setup in the admin area.',
    outcome.isOffsiteOff &&
      'Off-site backups are off, in case this is a copy. Set them up again under Backups in the admin area.',
    heldMail > 0 &&
      `Held back ${pluralize(heldMail, 'mail')} that may already have gone out. See Site Health, Inbox and Users in the admin area.`,
    !outcome.areOldFilesGone && 'Some files of the replaced site could not be removed from storage.',
    describeLoss(manifest),
    await offerSettings(config, settings).catch(
      (error: unknown) => `The old server’s settings could not be saved: ${toSentence(error)}`,
    ),
  ];
  console.log(lines.filter(Boolean).join('\n'));
}
