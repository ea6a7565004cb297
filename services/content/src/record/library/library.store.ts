import { randomUUID } from 'node:crypto';
import {
  badInput,
  formatVersionQuestion,
  SINGLE_KINDS,
  type LibraryChanges,
  type LibraryDetails,
} from '@cairn/contracts';
import { write, type Caller, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import {
  documents,
  editDocument,
  explainDuplicate,
  holdIfRedacted,
  textStateColumn,
  uploadedBy,
  visibleDocuments,
  type DocumentRow,
} from '../../core';

export type LibraryRow = DocumentRow & { title: string; effectiveOn: string; lineage: string };

type File = Pick<DocumentRow, 'objectPath' | 'fileName' | 'originalName' | 'fileSize' | 'mimeType'>;

const ownDocuments = (database: Database, caller: Caller) => visibleDocuments(database, caller, []);

/** These routes must not reach a document that has a parent, whose rules they do not know. */
const whereUnattached = (id: string) => ({
  id,
  projectId: null,
  meetingNoteId: null,
  announcementId: null,
  eventId: null,
});

async function findLineage({ transaction }: Writer, caller: Caller, versionOf?: string | null) {
  if (!versionOf) return randomUUID();
  const other = await ownDocuments(transaction, caller)
    .where({ id: versionOf })
    .first<LibraryRow | undefined>();
  if (!other) throw badInput({ versionOf: 'The document that this is a version of is no longer there' });
  return other.lineage;
}

/** Asks whether it is a new version, or new bylaws could be in force alongside the old. */
async function askIfVersion({ transaction }: Writer, caller: Caller, kind: string, ownLineage = '') {
  if (!SINGLE_KINDS.includes(kind)) return;
  const other = await ownDocuments(transaction, caller)
    .where({ category: kind })
    .whereNot({ lineage: ownLineage })
    .orderBy('effectiveOn', 'desc')
    .first<LibraryRow | undefined>();
  if (other) throw badInput({ versionOf: formatVersionQuestion(other.title) });
}

export function createLibraryStore(database: Database) {
  return {
    /** Ordered by effective date. Of two with the same date, the later upload supersedes the other. */
    all: (caller: Caller) =>
      ownDocuments(database, caller)
        .orderByRaw('"effectiveOn", "createdAt", id')
        .select<LibraryRow[]>('*', textStateColumn(database)),

    create: (caller: SignedInCaller, { kind, versionOf, ...details }: LibraryDetails, file: File) =>
      write(database, caller, async (writer) => {
        if (versionOf === undefined) await askIfVersion(writer, caller, kind);
        const lineage = await findLineage(writer, caller, versionOf);
        return writer.create(documents, {
          ...details,
          ...file,
          ...uploadedBy(caller),
          category: kind,
          lineage,
          ...(await holdIfRedacted(writer.transaction, lineage, details.visibility)),
        });
      }).catch(explainDuplicate),

    update: (
      caller: Caller,
      id: string,
      { updatedAt, kind, versionOf, isReleased, ...changes }: LibraryChanges,
    ) =>
      write(database, caller, async (writer) => {
        const before = await writer.lock(documents, whereUnattached(id));
        if (versionOf === undefined && kind && kind !== before.category)
          await askIfVersion(writer, caller, kind, before.lineage ?? '');
        const lineage = versionOf === undefined ? undefined : await findLineage(writer, caller, versionOf);
        const set = { ...changes, category: kind, lineage };
        return editDocument(writer, documents, {
          where: whereUnattached(id),
          seenAt: updatedAt,
          set,
          isReleased,
        });
      }),

    remove: (caller: Caller, id: string) =>
      write(database, caller, (writer) => writer.remove(documents, whereUnattached(id))),
  };
}
