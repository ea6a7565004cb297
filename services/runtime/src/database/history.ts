import { ApiError, type RecordAction } from '@cairn/contracts';
import { announceWithdrawal } from './changes';
import { countRows, inBatches, findLatest, type Database } from './database';
import { mayTouch, type Caller, type StoredRow, type Table } from './table';

/** A row as it was and as it becomes. A new one has no `before`. */
export interface Revision<Row> {
  before?: Row;
  after: Row;
}

function getAction({ before, after }: Revision<StoredRow>): RecordAction {
  return !before ? 'created' : after.deletedAt ? 'deleted' : 'updated';
}

function toSnapshot<Row extends StoredRow>({ holdsPersonalDetails, personalFields }: Table<Row>, row?: Row) {
  if (!row || holdsPersonalDetails) return null;
  const kept = Object.entries(row).filter(([field]) => !personalFields?.includes(field as keyof Row));
  return JSON.stringify(Object.fromEntries(kept));
}

function listTexts(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(listTexts);
  return typeof value === 'string' ? [value] : [];
}

/** Whether an edit changed or removed any text, date or state, rather than only adding. */
function removesText<Row extends StoredRow>(before: Row, after: Row) {
  return (Object.keys(after) as (keyof Row)[]).some((field) => {
    const kept = listTexts(after[field]).join('\n');
    return field !== 'updatedAt' && listTexts(before[field]).some((text) => !kept.includes(text));
  });
}

/** Writes the history, the event and the notice that go with a change. */
export async function record<Row extends StoredRow>(
  transaction: Database,
  caller: Caller,
  table: Table<Row>,
  revisions: Revision<Row>[],
) {
  for (const { before, after } of revisions) {
    if ([before ?? after, after].some((row) => !mayTouch(table, row, caller)))
      throw new ApiError(403, 'Your account can change only what everyone may see');
    await table.guard?.({ before, after }, transaction);
  }
  const { actor, requestId } = caller;
  const isPublic = (row?: Row) => row !== undefined && row.deletedAt === null && table.isPublic(row);
  await inBatches(revisions, (batch) =>
    transaction('runtime.history').insert(
      batch.map(({ before, after }) => ({
        actorId: actor?.id,
        actorName: actor && `${actor.firstName} ${actor.lastName}`,
        kind: table.kind,
        recordId: after.id,
        // Only history says 'restored'. Jobs see an update.
        action: before?.deletedAt && !after.deletedAt ? 'restored' : getAction({ before, after }),
        before: toSnapshot(table, before),
        after: toSnapshot(table, after),
        isPublic: isPublic(before) || isPublic(after),
      })),
    ),
  );
  // A bulk save emits one event per type, with no record id.
  const recordId = revisions.length === 1 ? revisions[0]?.after.id : null;
  const types = new Set(revisions.map((revision) => `${table.kind}.${getAction(revision)}`));
  await transaction('runtime.outbox').insert([...types].map((type) => ({ type, recordId, requestId })));

  if (table.isNeverShown) return;
  // Even if it was already hidden, a copy from when it was public may still be cached.
  const isWithdrawn = revisions.some(
    ({ before, after }) =>
      before && !table.holdsPersonalDetails && (!isPublic(after) || removesText(before, after)),
  );
  if (isWithdrawn) await announceWithdrawal(transaction, caller);
}

export function lastPublicWrite(database: Database) {
  return findLatest(database('runtime.history').where('isPublic', true), 'at');
}

/**
 * Increases whenever something public is edited, hidden, deleted or redacted. A timestamp would miss a write that
 * begins before it is read and commits after.
 */
export const countPublicRevisions = (database: Database) =>
  countRows(
    database('runtime.history').whereRaw(
      `("isPublic" and action in ('updated', 'deleted')) or kind = 'redaction'`,
    ),
  );

/** For purged records: history keeps who and when, and drops the values. */
export function forgetValues(database: Database, kind: string, ids: string[]) {
  return database('runtime.history')
    .where({ kind })
    .whereRaw('"recordId" = any(?)', [ids])
    .update({ before: null, after: null });
}
