import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { migrate, type Database, type Schema } from '@cairn/runtime';
import { from as copyFrom } from 'pg-copy-streams';
import type { Bytes } from './archive';
import {
  getCopyClient,
  copyStatement,
  listForeignKeys,
  listSchemas,
  listTables,
  type TableShape,
} from './catalog';
import { FILE_KEY, refusals, type Manifest } from './manifest';
import type { Verified } from './verify';

export type LoadTable = (table: TableShape, bytes: Bytes) => Promise<void>;

const limitToApplied = ({ migrations: applied }: Manifest, schemas: Schema[]) =>
  schemas
    .filter(({ name }) => name in applied)
    .map(({ name, migrations }) => ({
      name,
      migrations: Object.fromEntries(
        Object.entries(migrations).filter(([id]) => applied[name]?.includes(id)),
      ),
    }));

// Sorted here, because two servers may order names differently.
const listShapes = (tables: TableShape[]) =>
  tables.map(({ name, columns }) => JSON.stringify([name, [...columns].sort()])).sort();

/**
 * Recreates Cairn's schemas at the archive's version, loads them with `fill`, then migrates to the latest. The archive
 * holds rows and never SQL: every table is made by this version's own migrations.
 */
export async function rebuild(
  transaction: Database,
  { path, manifest }: Verified,
  schemas: Schema[],
  fill: (load: LoadTable) => Promise<void>,
) {
  const client = await getCopyClient(transaction);
  for (const schema of await listSchemas(transaction))
    await transaction.raw('drop schema ?? cascade', [schema]);
  await migrate(transaction, limitToApplied(manifest, schemas));
  const tables = await listTables(transaction);
  if (!manifest.migrations.documents || !isDeepStrictEqual(listShapes(tables), listShapes(manifest.tables)))
    throw refusals.altered(path, 'its tables are not those that its migrations make');

  // With the foreign keys off, tables load in any order. Adding them again checks every row.
  const foreignKeys = await listForeignKeys(transaction);
  for (const { drop } of foreignKeys) await client.query(drop);
  // The rows that migrations seed are in the archive too, and so are those that triggers wrote.
  for (const { name } of tables)
    await client.query(`alter table ${name} disable trigger user; delete from ${name}`);

  await fill((table, bytes) => pipeline(bytes, client.query(copyFrom(copyStatement(table, 'from stdin')))));

  for (const { name } of tables)
    await client.query(`alter table ${name} enable trigger user; analyze ${name}`);
  for (const { add } of foreignKeys) await client.query(add);
  for (const [name, value] of Object.entries(manifest.sequences)) {
    if (!schemas.some((schema) => name.startsWith(`${schema.name}.`)))
      throw refusals.altered(path, 'it names a sequence that is not Cairn’s');
    await client.query('select setval($1, $2)', [name, value]);
  }
  const keys = await transaction('documents.files').pluck<string[]>('key');
  if (!keys.every((key) => FILE_KEY.test(key)))
    throw refusals.altered(path, 'a file’s key is not a plain name');
  await migrate(transaction, schemas);
}
