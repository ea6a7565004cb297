import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SetupError, withSharedLock, type Database } from '@cairn/runtime';
import { to as copyTo } from 'pg-copy-streams';
import type { Watcher } from './archive';
import { getCopyClient, copyStatement, listSchemas, listSequences, listTables } from './catalog';
import type { Manifest } from './manifest';
import { inTransaction } from './transaction';

async function dump(transaction: Database, folder: string, { signal }: Watcher) {
  const client = await getCopyClient(transaction);
  const migrations: Manifest['migrations'] = {};
  for (const schema of await listSchemas(transaction))
    migrations[schema] = await transaction(`${schema}.migrations`).orderBy('name').pluck<string[]>('name');
  if (!migrations.documents)
    throw new SetupError('That database holds no site. Check DATABASE_URL and DATA_DIR.');

  const tables = [];
  for (const table of await listTables(transaction)) {
    const path = join(folder, `table-${tables.length}`);
    const copy = client.query(copyTo(copyStatement(table, 'to stdout')));
    const file = createWriteStream(path, { mode: 0o600 });
    await pipeline(copy, file, { signal }).catch((error: unknown) => {
      // A connection that is halfway through a COPY would never get to the rollback.
      client.connection.stream.destroy();
      throw error;
    });
    const [{ count }] = (
      await transaction.raw<{ rows: [{ count: number }] }>(`select count(*) from only ${table.name}`)
    ).rows;
    tables.push({ ...table, rows: count, path, size: file.bytesWritten });
  }

  const files = await transaction('documents.files')
    .whereNotNull('storedAt')
    .orderBy('key')
    .select<Manifest['files']>('key', 'size', 'sha256', 'mimeType');
  return { migrations, sequences: await listSequences(transaction), tables, files };
}

/**
 * Dumps a consistent snapshot of every table to the folder, blocking no reader or writer. Files are needed because tar
 * must know an entry's size before its bytes.
 */
export function takeSnapshot(database: Database, folder: string, watcher: Watcher) {
  return withSharedLock(database, 'migrations', () =>
    inTransaction(database, (transaction) => dump(transaction, folder, watcher), {
      isolationLevel: 'repeatable read',
      readOnly: true,
    }),
  );
}

export type Snapshot = Awaited<ReturnType<typeof dump>>;
