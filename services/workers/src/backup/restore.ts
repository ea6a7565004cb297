import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { dropPhoneMessages, turnTextsOff } from '@cairn/content/jobs';
import { isOffsiteOff, openStorage, turnOffsiteOff, type Storage } from '@cairn/documents/jobs';
import {
  findMailSettings,
  holdLock,
  queryRows,
  SetupError,
  type Config,
  type Database,
  type Schema,
} from '@cairn/runtime';
import { isSame, measure, readArchive, type Bytes, type Watcher } from './archive';
import { readCarriedOver } from './carry-over';
import { listSchemas } from './catalog';
import { fileEntry, refusals, tableEntry, type Digest, type Manifest } from './manifest';
import { rebuild, type LoadTable } from './rebuild';
import { endSignIns, holdMail, turnMailOff } from './after-restore';
import { inTransaction } from './transaction';
import { computeDigest, entryName, isDescription, requireAsListed, type Verified } from './verify';

interface RestoreOptions extends Watcher {
  schemas: Schema[];
  replace?: boolean;
}

/** A running site always has open connections. Those of a site just stopped take a moment to close. */
async function refuseRunningSite(transaction: Database) {
  for (let tries = 0; tries < 10; tries += 1) {
    await transaction.raw('select pg_stat_clear_snapshot()');
    const others = await queryRows(
      transaction,
      `select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
        and application_name = current_setting('application_name')`,
    );
    if (others.length === 0) return;
    await sleep(200);
  }
  throw new SetupError('The site is running on this database. Stop every part of it, then restore.');
}

async function refuseSiteWithData(transaction: Database) {
  const present = await listSchemas(transaction);
  for (const [schema, table] of Object.entries({ runtime: 'history', identity: 'users' })) {
    if (present.includes(schema) && (await transaction(`${schema}.${table}`).first()))
      throw new SetupError('This site already has data. To erase it and restore the backup, add --replace.');
  }
}

async function storedKeys(transaction: Database) {
  const hasFiles = (await listSchemas(transaction)).includes('documents');
  return hasFiles ? transaction('documents.files').pluck<string[]>('key') : [];
}

/** A key's bytes never change, so adding files beside the old site's is safe. */
function createFileLoader({ dataDir }: Config, storage: Storage, archive: Verified) {
  const incoming = join(dataDir, 'incoming');
  const added: string[] = [];

  async function load(file: Manifest['files'][number], source: Bytes) {
    const path = join(incoming, `restoring-${file.key}`);
    const isLost = archive.manifest.lostFiles.includes(file.key);
    const { bytes, digest } = measure(source);
    try {
      await mkdir(incoming, { recursive: true, mode: 0o700 });
      await pipeline(bytes, createWriteStream(path, { mode: 0o600 }));
      if (!isSame(file, digest())) throw refusals.altered(archive.path, 'it changed while it was being read');
      if ((await storage.getSize(file.key)) === undefined) added.push(file.key);
      // The site's own copy may be the intact one.
      else if (isLost) return;
      await storage.put(file.key, { ...file, path });
    } finally {
      await rm(path, { force: true });
    }
  }

  return { load, added };
}

/** The second pass over the archive. Verifies it again, in case it has changed since the first. */
export async function loadAll(
  archive: Verified,
  loadTable: LoadTable,
  loadFile: ReturnType<typeof createFileLoader>['load'],
  watcher: Watcher,
) {
  const tables = new Map(archive.manifest.tables.map((table) => [tableEntry(table.name), table]));
  const files = new Map(archive.manifest.files.map((file) => [fileEntry(file.key), file]));
  const found = new Map<string, Digest>();
  const onRead = (done: number) => watcher.onProgress?.('Restoring', done, archive.size);

  await readArchive(archive.path, { ...watcher, onRead }, async (header, source) => {
    const name = entryName(header);
    const [table, file] = [tables.get(name), files.get(name)];
    if (file) return loadFile(file, source).then(() => void found.set(name, file));
    const { bytes, digest } = measure(source);
    await (table ? loadTable(table, bytes) : computeDigest(bytes));
    if (header.type !== 'directory' && !isDescription(name)) found.set(name, digest());
  });
  requireAsListed(archive, found);
}

/** The database changes in one transaction, and old files are removed only after it, so a failure loses nothing. */
export async function restore(
  config: Config,
  database: Database,
  archive: Verified,
  options: RestoreOptions,
) {
  const storage = await openStorage(config);
  const files = createFileLoader(config, storage, archive);
  const removeAll = async (keys: string[]) => {
    for (const key of keys) await storage.remove(key);
  };

  async function replaceAll(transaction: Database) {
    // A site that starts from now on waits at its migrations until this has ended.
    await holdLock(transaction, 'migrations');
    await refuseRunningSite(transaction);
    if (!options.replace) await refuseSiteWithData(transaction);
    const oldKeys = await storedKeys(transaction);
    const carryOver = await readCarriedOver(transaction, options.schemas);
    await rebuild(transaction, archive, options.schemas, (load) =>
      loadAll(archive, load, files.load, options),
    );
    await turnMailOff(transaction);
    await turnTextsOff(transaction);
    await dropPhoneMessages(transaction);
    await turnOffsiteOff(transaction);
    const carriedOver = await carryOver();
    await endSignIns(transaction);
    const keys = new Set(await storedKeys(transaction));
    return {
      carriedOver,
      isOffsiteOff: await isOffsiteOff(transaction),
      isMailOff: !config.smtpUrl && (await findMailSettings(transaction))?.isOn === false,
      heldMail: await holdMail(transaction),
      unused: oldKeys.filter((key) => !keys.has(key)),
    };
  }

  // Clean up inside the transaction: a commit that reports an error may still have happened, and need its files.
  const { unused, ...outcome } = await inTransaction(database, (transaction) =>
    replaceAll(transaction).catch(async (error: unknown) => {
      await removeAll(files.added).catch(() => undefined);
      throw error;
    }),
  );
  const areOldFilesGone = await removeAll(unused).then(
    () => true,
    () => false,
  );
  return { ...outcome, areOldFilesGone };
}
