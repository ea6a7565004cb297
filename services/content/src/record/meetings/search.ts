import type { Viewer } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { selectMatchingIds, whereVisible, type Question } from '../../core';

/** Selects the ids of notes that match by their own text or by their motions, amendments or files. */
export function notesMatching(database: Database, viewer: Viewer, question?: Question) {
  const holding = (table: string, kind: string, key = 'id') =>
    database(`content.${table}`)
      .select('meetingNoteId')
      .whereNull('deletedAt')
      .whereIn(key, selectMatchingIds(database, kind, question));
  return database.unionAll([
    selectMatchingIds(database, 'meeting', question),
    holding('motions', 'motion'),
    holding('amendments', 'amendment'),
    whereVisible(holding('documents', 'file', 'objectPath'), viewer),
  ]);
}
