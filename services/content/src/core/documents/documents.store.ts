import { ApiError, type Api, type DocumentChanges, type Paging } from '@cairn/contracts';
import {
  getPrepared,
  groupBy,
  isDuplicate,
  paginate,
  write,
  type Caller,
  type Database,
  type SignedInCaller,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { whereVisible } from '../kinds/visibility';
import { TEXTS, textStateColumn } from './document-texts';
import { documents, type DocumentRow } from './documents.table';
import { holdIfRedacted } from './holds';
import { lockParentDocuments, type ParentKind } from './parents';

const NEWEST_FIRST = '"createdAt" desc, id';

/** The library's own documents, and those of these parents. An attached one is visible only while its parent is. */
export function visibleDocuments(database: Database, caller: Caller, parents: ParentKind[]) {
  const query = database(documents.name)
    .whereNull('deletedAt')
    .where((either) => {
      void either.whereNotNull('lineage');
      for (const { column, visibleTo } of parents) {
        void either.orWhereExists(
          visibleTo(database, caller).where('id', database.ref(`documents.${column}`)),
        );
      }
    });
  return whereVisible(query, caller, 'documents');
}

const COMMAND_LINE = { id: '', firstName: 'Imported', lastName: 'records', email: '' };

export const uploadedBy = ({ actor = COMMAND_LINE }: { actor?: typeof COMMAND_LINE }) => ({
  uploadedById: actor.id,
  uploaderName: actor.firstName,
  uploaderLastName: actor.lastName,
  uploaderEmail: actor.email,
});

/** A finished upload, as the columns of a document. */
export async function getUploadedFile(api: Api, objectPath: string) {
  const { key, fileName, size, mimeType } = await api('GET /internal/uploads/finished', {
    query: { objectPath },
  });
  return { objectPath: key, fileName, originalName: fileName, fileSize: size, mimeType };
}

export function explainDuplicate(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, 'That upload has already been added as a document') : error;
}

interface Edit {
  where: Partial<DocumentRow> & { id: string };
  seenAt?: string;
  set: Partial<DocumentRow>;
  isReleased?: boolean;
}

/** Only the board can release a hold, by editing the document. */
export async function editDocument(writer: Writer, table: Table<DocumentRow>, { isReleased, ...edit }: Edit) {
  const { hold, objectPath } = await writer.lock(table, edit.where);
  if (!hold || !isReleased) return writer.update(table, edit);
  // The stored text lacks the redacted words. Deleting it triggers a re-read, which later redactions need.
  if (hold.reason === 'words') await writer.transaction(TEXTS).where({ objectPath }).delete();
  return writer.update(table, { ...edit, set: { ...edit.set, hold: null } });
}

/** Loads many records' documents in one query, and returns a lookup by record. */
export async function loadAttachments(
  database: Database,
  caller: Caller,
  parent: ParentKind,
  records: { id: string }[],
) {
  const rows = await visibleDocuments(database, caller, [parent])
    .whereRaw('?? = any(?)', [parent.column, records.map(({ id }) => id)])
    .orderByRaw(NEWEST_FIRST)
    .select<DocumentRow[]>();
  const byParent = groupBy(rows, (row) => row[parent.column]);
  return ({ id }: { id: string }) => byParent.get(id) ?? [];
}

export function createAttachmentStore(database: Database, parent: ParentKind) {
  const { column } = parent;

  /** Throws the parent's own 404 when the caller may not see it. */
  async function checkParent(caller: Caller, id: string) {
    await getPrepared(database, parent.table, parent.visibleTo(database, caller).select('id').where({ id }));
  }

  return {
    checkParent,

    async list(caller: Caller, parentId: string, paging: Paging) {
      await checkParent(caller, parentId);
      return paginate<DocumentRow>(
        visibleDocuments(database, caller, [parent])
          .select('*', textStateColumn(database))
          .where(column, parentId)
          .orderByRaw(NEWEST_FIRST),
        paging,
      );
    },

    create: (caller: SignedInCaller, parentId: string, fields: Partial<DocumentRow>) =>
      write(database, caller, async (writer) => {
        const table = await lockParentDocuments(writer, parent, parentId);
        const row = await writer.create(table, {
          ...fields,
          ...(await holdIfRedacted(writer.transaction, parentId, fields.visibility)),
          [column]: parentId,
          ...uploadedBy(caller),
          category: fields.category ?? parent.defaultCategory,
        });
        await parent.onFiled?.(writer, table, row);
        return row;
      }).catch(explainDuplicate),

    update: (
      caller: Caller,
      parentId: string,
      id: string,
      { updatedAt, isReleased, ...set }: DocumentChanges,
    ) =>
      write(database, caller, async (writer) => {
        const table = await lockParentDocuments(writer, parent, parentId);
        const where = { [column]: parentId, id };
        const before = await writer.lock(table, where);
        const row = await editDocument(writer, table, { where, seenAt: updatedAt, set, isReleased });
        if (row.category !== before.category) await parent.onFiled?.(writer, table, row);
        return row;
      }),

    remove: (caller: Caller, parentId: string, id: string) =>
      write(database, caller, async (writer) =>
        writer.remove(await lockParentDocuments(writer, parent, parentId), { [column]: parentId, id }),
      ),
  };
}
