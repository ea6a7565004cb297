import { ApiError, type KnownProblem } from '@cairn/contracts';
import type { Caller, Database, StoredRow, Table, Writer } from '@cairn/runtime';
import { getMain, getRequest, writeRequests } from './requests.table';

/** A request as the board has worded it for everyone. It lasts until the request is closed. */
export interface ProblemRow extends KnownProblem, StoredRow {
  requestId: string;
  kindId: string;
}

export const knownProblems: Table<ProblemRow> = {
  name: 'content.known_problems',
  kind: 'known-problem',
  notFound: 'Known problem not found',
  isPublic: () => true,
};

export const visibleProblems = (database: Database) =>
  database<ProblemRow>(knownProblems.name).whereNull('deletedAt');

export const presentProblem = ({ id, title, description, updatedAt }: ProblemRow): KnownProblem => ({
  ...{ id, title, description, updatedAt },
});

export const publishProblem = (
  database: Database,
  caller: Caller,
  id: string,
  words: { title: string; description?: string | null },
) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const main = await getMain(transaction, await getRequest(transaction, caller, id));
    if (main.closedAt) throw new ApiError(409, 'This request is closed. Open it again to publish it.');
    const published = await visibleProblems(transaction).where({ requestId: main.id }).first();
    await (published
      ? writer.update(knownProblems, { where: { id: published.id }, set: words })
      : writer.create(knownProblems, { ...words, requestId: main.id, kindId: main.kindId }));
    return main.id;
  });

/** It skips the Trash, since it means nothing without its open request. */
export async function withdrawProblem(writer: Writer, { id: requestId }: { id: string }) {
  const published = await visibleProblems(writer.transaction).where({ requestId }).first();
  if (published) await writer.erase(knownProblems, { id: published.id });
}
