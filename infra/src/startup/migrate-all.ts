import { contentSchema } from '@cairn/content';
import { documentsSchema } from '@cairn/documents';
import { identitySchema } from '@cairn/identity';
import { migrate, openDatabase, runtimeSchema, type Log } from '@cairn/runtime';

export const allSchemas = [runtimeSchema, identitySchema, contentSchema, documentsSchema];

export async function migrateAll(databaseUrl: string, log: Log) {
  const database = openDatabase(databaseUrl, log, { noTimeouts: true });
  await migrate(database, allSchemas).finally(() => database.destroy());
}
