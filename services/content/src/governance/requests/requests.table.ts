import { can, type Decision, type RequestStatus } from '@cairn/contracts';
import {
  firstOrThrow,
  hashToken,
  holdLock,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { normalizeMailbox } from '../../people';
import { handledKinds } from '../request-kinds/request-kinds.store';

/** What was asked is in its first message, which has the same id. */
export interface RequestRow extends StoredRow {
  number: number;
  kindId: string;
  name: string;
  email: string | null;
  mailbox: string | null;
  phone: string | null;
  location: string | null;
  /** The title of the known problem that it joined. */
  topic: string | null;
  lotId: string | null;
  status: RequestStatus;
  dueOn: string | null;
  /** For a main request: its deadline before a merge brought that forward. */
  ownDueOn: string | null;
  remindedOn: string | null;
  /** Its own asker had the last word. */
  isUnanswered: boolean;
  /** For a main request: it, or one that was merged into it, is unanswered. */
  needsAnswer: boolean;
  assigneeId: string | null;
  /** The main request, whose handlers and status this one shares. A main request is never itself merged. */
  mergedIntoId: string | null;
  decision: Decision | null;
  closedAt: string | null;
}

export const requests: Table<RequestRow> = {
  name: 'content.requests',
  kind: 'request',
  notFound: 'Request not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
  derive: ({ email }) => (email === undefined ? {} : { mailbox: email && normalizeMailbox(email) }),
};

export const allRequests = (database: Database) => database<RequestRow>(requests.name);

export const requestLinks = (database: Database) =>
  database<{ tokenHash: string; requestId: string }>('content.request_links');

/** The requests that the caller may see as a handler. */
export function handledRequests(database: Database, caller: Caller) {
  const query = allRequests(database);
  if (can(caller, 'residents')) return query;
  const kindIds = handledKinds(database, caller).select('id');
  const mains = allRequests(database).whereIn('kindId', kindIds).select('id');
  return query.whereRaw(`case when "mergedIntoId" is null then "kindId" in ? else "mergedIntoId" in ? end`, [
    kindIds,
    mains,
  ]);
}

export const linkedRequest = (database: Database, token = '') =>
  allRequests(database).whereIn(
    'id',
    requestLinks(database)
      .where({ tokenHash: hashToken(token) })
      .select('requestId'),
  );

export const getRequest = (database: Database, caller: Caller, id: string) =>
  firstOrThrow(requests, handledRequests(database, caller).where({ id }));

/** The request itself, or the one that it was merged into. */
export const getMain = async (database: Database, row: RequestRow) =>
  row.mergedIntoId ? firstOrThrow(requests, allRequests(database).where({ id: row.mergedIntoId })) : row;

export const mergedInto = (database: Database, { id }: { id: string }) =>
  allRequests(database).where({ mergedIntoId: id });

export const withMerged = (database: Database, { id }: { id: string }) =>
  allRequests(database).whereRaw('(id = :id or "mergedIntoId" = :id)', { id });

/** Changes are few, so they take turns. That keeps merges, closings and new reports from crossing. */
export const writeRequests = <Result>(
  database: Database,
  caller: Caller,
  work: (writer: Writer) => Promise<Result>,
) =>
  write(database, caller, async (writer) => {
    await holdLock(writer.transaction, 'requests');
    return work(writer);
  });

export const updateRequest = (writer: Writer, { id }: { id: string }, set: Partial<RequestRow>) =>
  writer.update(requests, { where: { id }, set });
