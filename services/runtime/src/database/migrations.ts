import type { Knex } from 'knex';
import type { Database } from './database';
import { holdLock } from './locks';
import { watchTables } from './public-version';
import { SetupError } from '../base/setup-error';

/** The migrations of one Postgres schema, by name, in order. A released one is never edited. */
export interface Schema {
  name: string;
  migrations: Record<string, string>;
  /** For a schema that visitors read: a change to any table but these gives a new public version. */
  privateTables?: string[];
}

async function migrateSchema(transaction: Knex.Transaction, { name, migrations, privateTables }: Schema) {
  const table = `${name}.migrations`;
  await transaction.raw('create schema if not exists ??', [name]);
  await transaction.raw(
    'create table if not exists ?? (name text primary key, "appliedAt" timestamptz not null default now())',
    [table],
  );
  const applied = await transaction(table).pluck<string[]>('name');
  if (applied.some((migration) => !(migration in migrations))) {
    throw new SetupError('This database was written by a newer Cairn. Upgrade Cairn to open it.');
  }
  for (const [migration, sql] of Object.entries(migrations)) {
    if (applied.includes(migration)) continue;
    await transaction.raw(sql);
    await transaction(table).insert({ name: migration });
  }
  if (privateTables) await watchTables(transaction, name, [...privateTables, 'migrations']);
}

// knex's own migrator keeps its lock in a table row, and a second process fails on it instead of
// waiting. An advisory lock waits, and ends with its transaction even after a kill -9.
export async function migrate(database: Database, schemas: Schema[]) {
  await database.transaction(async (transaction) => {
    await holdLock(transaction, 'migrations');
    for (const schema of schemas) await migrateSchema(transaction, schema);
  });
}
