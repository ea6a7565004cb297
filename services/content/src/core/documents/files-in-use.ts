import type { Database, Query } from '@cairn/runtime';

export interface FileHooks {
  /** Queries for the `objectPath` of files that have no document yet, and must not be swept away. */
  pendingFiles: ((database: Database) => Query)[];
}

/** A deleted document still counts, so that its file waits in the bin with it. */
export function filesInUse(database: Database, { pendingFiles }: FileHooks) {
  const recorded = database('content.documents').select('objectPath');
  return database.from(
    database.unionAll([recorded, ...pendingFiles.map((list) => list(database))]).as('used'),
  );
}

export async function findUnusedFiles(database: Database, hooks: FileHooks, keys: string[]) {
  const used = new Set(
    await filesInUse(database, hooks).whereIn('objectPath', keys).pluck<string[]>('objectPath'),
  );
  return keys.filter((key) => !used.has(key));
}
