import {
  ApiError,
  type AttachedDocument,
  type DocumentChanges,
  type DocumentParent,
  type Paging,
} from '@cairn/contracts';
import {
  groupBy,
  isDuplicate,
  oneOf,
  pageOf,
  write,
  type Caller,
  type Database,
  type SignedInCaller,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { guardMinutesFile } from '../../record/meetings/approval';
import { TEXTS, textStateColumn, type TextState } from './document-texts';
import { keysUnderReview } from '../../record/minutes-imports/review.table';
import { guardHold, holdIfRedacted, withHold } from './holds';
import { parents } from './parents';

export type DocumentRow = Required<Omit<AttachedDocument, 'searchProblem'>> &
  StoredRow & {
    textState?: TextState | null;
    /** These three are set only in the library's own documents, which have no parent. */
    title: string | null;
    effectiveOn: string | null;
    lineage: string | null;
  };

export const documents: Table<DocumentRow> = {
  name: 'content.documents',
  kind: 'document',
  notFound: 'Document not found',
  isPublic: (row) => row.visibility === 'public',
  personalFields: ['uploaderEmail'],
  async guard(change, transaction) {
    guardHold(change.after);
    await guardMinutesFile(change, transaction);
  },
};

const NEWEST_FIRST = '"createdAt" desc, id';

const belongingTo = ({ kind, id }: DocumentParent) => ({ [parents[kind].column]: id });

/** Holds the parent still, and answers the table as it is under that parent. */
export async function documentsUnder(
  writer: Writer,
  { kind, id }: DocumentParent,
): Promise<Table<DocumentRow>> {
  const { table } = parents[kind];
  // Or work on a closed session's files would show in the site's "last updated".
  return table.isPublic(await writer.lock(table, { id }))
    ? documents
    : { ...documents, isPublic: () => false };
}

/** A document that has a parent is visible only while that is. */
export function visibleDocuments(database: Database, caller: Caller) {
  const query = database(documents.name)
    .whereNull('deletedAt')
    .where((either) => {
      void either.whereNotNull('lineage');
      for (const { column, visibleTo } of Object.values(parents)) {
        void either.orWhereExists(
          visibleTo(database, caller).where('id', database.ref(`documents.${column}`)),
        );
      }
    });
  return caller.audience === 'board' ? query : query.where({ visibility: 'public' });
}

export const uploadedBy = ({ actor }: SignedInCaller) => ({
  uploadedById: actor.id,
  uploaderName: actor.firstName,
  uploaderLastName: actor.lastName,
  uploaderEmail: actor.email,
});

export function explainDuplicate(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, 'That upload has already been added as a document') : error;
}

interface Edit {
  where: Partial<DocumentRow> & { id: string };
  seenAt?: string;
  set: Partial<DocumentRow>;
  isReleased?: boolean;
}

/** A change by the board, which alone can lift a hold. */
export async function editDocument(writer: Writer, table: Table<DocumentRow>, { isReleased, ...edit }: Edit) {
  const { hold, objectPath } = await writer.lock(table, edit.where);
  if (!hold || !isReleased) return writer.update(table, edit);
  // Its stored text lacks the redacted words. Read again, it shows a later redaction what it really holds.
  if (hold.reason === 'words') await writer.transaction(TEXTS).where({ objectPath }).delete();
  return writer.update(table, { ...edit, set: { ...edit.set, hold: null } });
}

const isForResidents = ({ visibility, hold }: DocumentRow) => (hold?.visibility ?? visibility) === 'public';

/** A new minutes file takes the place of the old, which stays attached for the board. */
async function retireEarlierMinutes(writer: Writer, table: Table<DocumentRow>, file: DocumentRow) {
  const { id, meetingNoteId, category } = file;
  if (!meetingNoteId || category !== 'minutes' || !isForResidents(file)) return;
  const others = await writer
    .transaction<DocumentRow>(table.name)
    .where({ meetingNoteId, category, deletedAt: null })
    .whereNot({ id });
  for (const old of others.filter(isForResidents)) {
    const held = withHold(old, old.hold?.reason === 'words' ? 'words' : 'replaced');
    await writer.update(table, { where: { id: old.id }, set: { ...held, category: 'document' } });
  }
}

export function createDocumentStore(database: Database) {
  const visibleTo = (caller: Caller) => visibleDocuments(database, caller);

  /** Answers the parent's own 404 when the caller may not see it. */
  async function checkParent(caller: Caller, { kind, id }: DocumentParent) {
    const parent = parents[kind];
    await oneOf(parent.table, parent.visibleTo(database, caller).select('id').where({ id }));
  }

  return {
    checkParent,

    async list(caller: Caller, parent: DocumentParent, paging: Paging) {
      await checkParent(caller, parent);
      return pageOf<DocumentRow>(
        visibleTo(caller)
          .select('*', textStateColumn(database))
          .where(belongingTo(parent))
          .orderByRaw(NEWEST_FIRST),
        paging,
      );
    },

    /** Reads those of many notes at once, and hands them out by note. */
    async ofMeetings(caller: Caller, notes: { id: string }[]) {
      const query = visibleTo(caller).whereRaw('"meetingNoteId" = any(?)', [notes.map(({ id }) => id)]);
      const rows = await query.orderByRaw(NEWEST_FIRST).select<DocumentRow[]>();
      const byNote = groupBy(rows, ({ meetingNoteId }) => meetingNoteId);
      return (note: { id: string }) => byNote.get(note.id) ?? [];
    },

    getByFile: (caller: Caller, objectPath: string) =>
      oneOf(documents, visibleTo(caller).where({ objectPath })),

    getOfMeeting: (caller: Caller, id: string) =>
      oneOf(documents, visibleTo(caller).where({ id }).whereNotNull('meetingNoteId')),

    /** A deleted record still counts, so that its file waits in the bin with it. So does an import's review. */
    async unrecorded(keys: string[]) {
      const inUse = database.unionAll([
        database(documents.name).select('objectPath'),
        keysUnderReview(database),
      ]);
      const recorded = new Set(
        await database.from(inUse.as('used')).whereIn('objectPath', keys).pluck<string[]>('objectPath'),
      );
      return keys.filter((key) => !recorded.has(key));
    },

    create: (caller: SignedInCaller, parent: DocumentParent, fields: Partial<DocumentRow>) =>
      write(database, caller, async (writer) => {
        const table = await documentsUnder(writer, parent);
        const row = await writer.create(table, {
          ...fields,
          ...(await holdIfRedacted(writer.transaction, parent.id, fields.visibility)),
          ...belongingTo(parent),
          ...uploadedBy(caller),
          category: fields.category ?? parents[parent.kind].defaultCategory,
        });
        await retireEarlierMinutes(writer, table, row);
        return row;
      }).catch(explainDuplicate),

    update: (
      caller: Caller,
      parent: DocumentParent,
      id: string,
      { updatedAt, isReleased, ...set }: DocumentChanges,
    ) =>
      write(database, caller, async (writer) => {
        const table = await documentsUnder(writer, parent);
        const where = { ...belongingTo(parent), id };
        const before = await writer.lock(table, where);
        const row = await editDocument(writer, table, { where, seenAt: updatedAt, set, isReleased });
        if (row.category !== before.category) await retireEarlierMinutes(writer, table, row);
        return row;
      }),

    remove: (caller: Caller, parent: DocumentParent, id: string) =>
      write(database, caller, async (writer) =>
        writer.remove(await documentsUnder(writer, parent), { ...belongingTo(parent), id }),
      ),
  };
}
