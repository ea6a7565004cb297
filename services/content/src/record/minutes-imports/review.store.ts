import { createHash } from 'node:crypto';
import {
  ApiError,
  MAX_IMPORT_FILES,
  TOO_MANY_TO_IMPORT,
  type Arrival,
  type ImportTask,
  type LineAnswers,
} from '@cairn/contracts';
import { countRows, holdLock, write, type Caller, type Database } from '@cairn/runtime';
import { IMPORTS } from '../../core';
import type { Findings } from './reading/examine';
import { reviewFiles, type ReviewRow } from './review.table';

/** A worker runs four jobs at a time, and the rest must stay free for mail. */
const MAX_CONCURRENT_TASKS = 2;
/** Longer than any one file may take. */
const CLAIM_MINUTES = 45;

const notFound = () => new ApiError(404, 'File not found');

export function createReviewStore(database: Database) {
  const files = () => reviewFiles(database);
  const touched = { touchedAt: database.fn.now() };

  async function change(where: Partial<ReviewRow>, values: object, on = database) {
    const [row] = await reviewFiles(on)
      .where(where)
      .update({ ...values, ...touched })
      .returning<ReviewRow[]>('*');
    if (!row) throw notFound();
    return row;
  }

  return {
    async get(where: Partial<ReviewRow>) {
      const row = await files().where(where).first<ReviewRow | undefined>();
      if (!row) throw notFound();
      return row;
    },

    of: (ownerId: string, on = database) =>
      reviewFiles(on).where({ ownerId }).orderBy(['path', 'id']).select<ReviewRow[]>(),

    /** Idempotent: the same contents under the same name are listed once. */
    add: (caller: Caller, ownerId: string, { path, file, problem }: Arrival, archiveKey?: string) =>
      write(database, caller, async ({ transaction, emit }) => {
        const identity = JSON.stringify([path, archiveKey ?? file?.sha256 ?? problem]);
        const fingerprint = createHash('sha256').update(identity).digest('hex');
        const others = reviewFiles(transaction)
          .where({ ownerId })
          .whereNot({ stage: 'packed' })
          .whereNot({ fingerprint });
        if ((await countRows(others)) >= MAX_IMPORT_FILES) throw new ApiError(409, TOO_MANY_TO_IMPORT);

        const stage = archiveKey ? 'packed' : file ? 'unread' : 'refused';
        const [added] = await reviewFiles(transaction)
          .insert({ ownerId, fingerprint, path, stage, objectPath: archiveKey ?? file?.key, file, problem })
          .onConflict(['ownerId', 'fingerprint'])
          .ignore()
          .returning<{ id: string }[]>('id');
        if (added && !problem) await emit('minutes-import.read', added.id);
      }),

    answer: (caller: Caller, where: { id: string; ownerId: string }, given: LineAnswers) =>
      write(database, caller, async ({ transaction, emit }) => {
        const answers = transaction.raw('answers || ?', [JSON.stringify(given)]);
        const { findings } = await change(where, { answers }, transaction);
        // Files are not read while they are left out.
        if (!findings && given.isLeftOut === false) await emit('minutes-import.read', where.id);
      }),

    /** A job that is retried after a failure or a crash gets its previous task again. */
    claim: (jobId: string) =>
      database.transaction(async (transaction): Promise<ImportTask[]> => {
        await holdLock(transaction, 'reading imports');
        const pending = () =>
          reviewFiles(transaction)
            .whereIn('stage', ['packed', 'unread'])
            .whereRaw(`not answers @> '{"isLeftOut": true}'`);
        const isTaken = transaction.raw(
          `("claimedBy" is not null and "claimedBy" <> ? and "touchedAt" > now() - make_interval(mins => ?))`,
          [jobId, CLAIM_MINUTES],
        );
        if ((await countRows(pending().whereRaw('?', [isTaken]))) >= MAX_CONCURRENT_TASKS) return [];
        const next = await pending()
          .whereRaw('not ?', [isTaken])
          .orderByRaw('"claimedBy" is null, "touchedAt"')
          .forUpdate()
          .first<ReviewRow | undefined>();
        if (!next?.objectPath) return [];
        await change({ id: next.id }, { claimedBy: jobId }, transaction);
        return [
          { id: next.id, path: next.path, objectPath: next.objectPath, isArchive: next.stage === 'packed' },
        ];
      }),

    /** Keeps the claim on an archive while it is unpacked. */
    touch: (id: string) => change({ id }, {}),

    refuse: (id: string, problem: string) => change({ id }, { stage: 'refused', problem, objectPath: null }),

    keepFindings: (id: string, findings: Findings, on = database) =>
      change({ id }, { stage: 'read', findings }, on),

    /** An import spans several calls, and must be undoable as one even if the page was closed between them. */
    setImportUnderWay: (ownerId: string, importId: string | null, on: Database) =>
      reviewFiles(on).where({ ownerId }).update({ importId }),

    async findImportUnderWay(ownerId: string, on: Database) {
      const ids = reviewFiles(on).where({ ownerId }).select('importId');
      const [id] = await on(IMPORTS).whereIn('id', ids).whereNull('undoneAt').pluck<string[]>('id');
      return id;
    },

    remove: (ids: string[], on = database) => reviewFiles(on).whereRaw('id = any(?)', [ids]).delete(),

    discard: (ownerId: string) => files().where({ ownerId }).delete(),
  };
}
