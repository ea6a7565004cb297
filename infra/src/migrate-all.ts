import { contentSchema } from '@cairn/content';
import { documentsSchema } from '@cairn/documents';
import { identitySchema } from '@cairn/identity';
import { migrate, openDatabase, runtimeSchema, type Log } from '@cairn/runtime';

export async function migrateAll(databaseUrl: string, log: Log) {
  const database = openDatabase(databaseUrl, log, { patient: true });
  await migrate(database, [runtimeSchema, identitySchema, contentSchema, documentsSchema]).finally(() =>
    database.destroy(),
  );
}
