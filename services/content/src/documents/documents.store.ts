import { ApiError, type DocumentChanges, type Paging, type ProjectDocument } from '@cairn/contracts';
import {
  isDuplicate,
  oneOf,
  pageOf,
  write,
  type Caller,
  type Database,
  type SignedInCaller,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { projects, visibleProjects } from '../projects/projects.store';

export type DocumentRow = Required<ProjectDocument> & StoredRow;

export const documents: Table<DocumentRow> = {
  name: 'content.documents',
  kind: 'document',
  notFound: 'Document not found',
  isPublic: (row) => row.visibility === 'public',
  personalFields: ['uploaderEmail'],
};

export function createDocumentStore(database: Database) {
  function visibleTo({ actor }: Caller) {
    const query = database(documents.name)
      .whereNull('deletedAt')
      .whereIn('projectId', visibleProjects(database).select('id'));
    return actor ? query : query.where({ visibility: 'public' });
  }

  return {
    list: (caller: Caller, projectId: string, paging: Paging) =>
      pageOf<DocumentRow>(visibleTo(caller).where({ projectId }).orderByRaw('"createdAt" desc, id'), paging),

    getByFile: (caller: Caller, objectPath: string) =>
      oneOf(documents, visibleTo(caller).where({ objectPath })),

    /** A deleted record still counts, so that its file waits in the bin with it. */
    async unrecorded(keys: string[]) {
      const recorded = new Set(
        await database(documents.name).whereIn('objectPath', keys).pluck<string[]>('objectPath'),
      );
      return keys.filter((key) => !recorded.has(key));
    },

    create: (caller: SignedInCaller, projectId: string, fields: Partial<DocumentRow>) =>
      write(database, caller, async (writer) => {
        await writer.lock(projects, { id: projectId });
        const { id, firstName, lastName, email } = caller.actor;
        const uploader = {
          uploadedById: id,
          uploaderName: firstName,
          uploaderLastName: lastName,
          uploaderEmail: email,
        };
        return writer.create(documents, { ...fields, ...uploader, projectId });
      }).catch((error: unknown) => {
        throw isDuplicate(error)
          ? new ApiError(409, 'That upload has already been added as a document')
          : error;
      }),

    update: (caller: Caller, projectId: string, id: string, { updatedAt, ...changes }: DocumentChanges) =>
      write(database, caller, async (writer) => {
        await writer.lock(projects, { id: projectId });
        return writer.update(documents, { where: { id, projectId }, seenAt: updatedAt, set: changes });
      }),

    remove: (caller: Caller, projectId: string, id: string) =>
      write(database, caller, async (writer) => {
        await writer.lock(projects, { id: projectId });
        await writer.remove(documents, { id, projectId });
      }),
  };
}
