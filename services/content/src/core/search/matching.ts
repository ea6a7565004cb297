import { TIME_ZONE } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import type { Question } from './question';

export const INDEX = 'content.search_index';

/** The subquery hides how common the words are. Otherwise Postgres would read every vector and not the index. */
export const MATCHES = 'words @@ (select ?::tsquery)';

/** The ids of one kind of row that answer the question, for a list that keeps its own order. With no question, none does. */
export function selectMatchingIds(database: Database, kind: string, question?: Question) {
  return database(INDEX)
    .select(database.raw('id collate "default"'))
    .where({ kind })
    .whereRaw(MATCHES, [question?.matches ?? null]);
}

/** SQL for a result's date, from a column that holds only a day. */
export const atNoon = (day: string) => `(${day} + time '12:00') at time zone '${TIME_ZONE}'`;
