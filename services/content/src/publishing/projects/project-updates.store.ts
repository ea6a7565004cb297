import type { NewProjectUpdate, Paging, ProjectUpdate, ProjectUpdateChanges } from '@cairn/contracts';
import {
  getPrepared,
  paginate,
  write,
  type Caller,
  type Database,
  type SignedInCaller,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { deriveFormat, type FormattedRow } from '../../core';
import { projects, visibleProjects } from './projects.store';

export type ProjectUpdateRow = FormattedRow<Required<ProjectUpdate>> & StoredRow;

export const projectUpdates: Table<ProjectUpdateRow> = {
  name: 'content.project_updates',
  kind: 'project-update',
  notFound: 'Update not found',
  isPublic: () => true,
  derive: deriveFormat('content'),
  personalFields: ['authorEmail'],
};

/** Locks the project, and returns the table of updates, which are as public as it is. */
async function lockUpdates(writer: Writer, id: string) {
  const project = await writer.lock(projects, { id });
  return { ...projectUpdates, isPublic: () => projects.isPublic(project) };
}

export function createProjectUpdateStore(database: Database) {
  return {
    async list(caller: Caller, projectId: string, paging: Paging) {
      await getPrepared(
        database,
        projects,
        visibleProjects(database, caller).select('id').where({ id: projectId }),
      );
      const query = database(projectUpdates.name).where({ projectId }).whereNull('deletedAt');
      return paginate<ProjectUpdateRow>(query.orderByRaw('"createdAt" desc, id'), paging);
    },

    create: (caller: SignedInCaller, projectId: string, fields: NewProjectUpdate) =>
      write(database, caller, async (writer) => {
        const table = await lockUpdates(writer, projectId);
        const { id, firstName, lastName, email } = caller.actor;
        const author = { authorId: id, authorName: firstName, authorLastName: lastName, authorEmail: email };
        return writer.create(table, { ...fields, ...author, projectId });
      }),

    update: (
      caller: Caller,
      projectId: string,
      id: string,
      { updatedAt, ...changes }: ProjectUpdateChanges,
    ) =>
      write(database, caller, async (writer) => {
        const table = await lockUpdates(writer, projectId);
        return writer.update(table, { where: { id, projectId }, seenAt: updatedAt, set: changes });
      }),

    remove: (caller: Caller, projectId: string, id: string) =>
      write(database, caller, async (writer) => {
        const table = await lockUpdates(writer, projectId);
        await writer.remove(table, { id, projectId });
      }),
  };
}
