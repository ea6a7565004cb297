import {
  ApiError,
  can,
  toLocalDate,
  type Attachment,
  type ListedRequest,
  type OwnRequest,
  type RequestDetails,
} from '@cairn/contracts';
import { failingJobs, groupBy, type Caller, type Database } from '@cairn/runtime';
import { getKind, offersPacket } from '../request-kinds/request-kinds.store';
import { deadLink } from './asking';
import { presentDelivery } from './messages.presenter';
import { allAttachments, allMessages, listAttachments, isForAsker, type MessageRow } from './messages.table';
import { presentRequests } from './request-list';
import { decidedRequests, listOwnersAt } from './request-lots';
import {
  getMain,
  getRequest,
  handledRequests,
  linkedRequest,
  mergedInto,
  type RequestRow,
} from './requests.table';

const presentWords = (row: MessageRow, files: Attachment[]) => {
  const { id, senderName, message: text, status, createdAt } = row;
  return { id, senderName, text, status, files, createdAt };
};

/** The messages that a handler may read, of whatever requests they may see. */
const handledMessages = (database: Database, caller: Caller) =>
  allMessages(database)
    .whereIn('requestId', handledRequests(database, caller).select('id'))
    .whereNotIn('type', can(caller, 'residents') ? [] : ['board-note']);

const ownMessages = (database: Database, token?: string) =>
  allMessages(database)
    .whereIn('requestId', linkedRequest(database, token).select('id'))
    .whereIn('type', ['asker', 'reply']);

async function listThread(database: Database, caller: Caller, family: RequestRow[]) {
  const rows = await handledMessages(database, caller)
    .whereRaw('"requestId" = any(?)', [family.map(({ id }) => id)])
    .orderBy('position');
  const unsent = rows.flatMap(({ id, outcome }) => (outcome ? [] : id));
  const [filesOf, failures] = await Promise.all([
    listAttachments(database, rows),
    failingJobs(database, unsent),
  ]);
  // The mail server's words may name a board member's address too.
  const presentCopy = (copy: MessageRow) => ({
    id: copy.id,
    requestId: copy.requestId,
    ...presentDelivery(copy, failures),
    ...(!can(caller, 'residents') && { deliveryProblem: null }),
    ...(!can(caller, 'residents') && !isForAsker(copy) && { recipientEmail: null }),
  });
  return [...groupBy(rows, ({ groupId }) => groupId).values()].map((copies) => {
    const [first] = copies as [MessageRow];
    return {
      ...presentWords(first, filesOf(first)),
      type: first.type,
      memberName: first.memberName,
      copies: copies.map(presentCopy),
    };
  });
}

export async function readRequest(database: Database, caller: Caller, id: string): Promise<RequestDetails> {
  const main = await getMain(database, await getRequest(database, caller, id));
  const merged = await mergedInto(database, main).orderBy('number');
  const isBoard = can(caller, 'residents');
  const [[listed, ...others], thread, owners, decided] = await Promise.all([
    presentRequests(database, [main, ...merged]),
    listThread(database, caller, [main, ...merged]),
    isBoard ? listOwnersAt(database, main.email) : [],
    decidedRequests(database)
      .whereIn('id', handledRequests(database, caller).select('id'))
      .where({ lotId: main.lotId ?? '' })
      .whereNot({ id: main.id }),
  ]);
  return {
    ...(listed as ListedRequest),
    merged: others,
    messages: thread,
    offersPacket: await offersPacket(database, await getKind(database, main.kindId)),
    ownedLots: [...new Set(owners.map(({ number }) => number))],
    lotDecisions: decided.flatMap(({ id, decision }) => (decision ? { ...decision, id } : [])),
  };
}

export async function readOwnRequest(database: Database, token: string): Promise<OwnRequest> {
  const own = await linkedRequest(database, token).first();
  if (!own) throw deadLink();
  const { id, number, location, decision } = own;
  const [kind, rows] = await Promise.all([
    getKind(database, own.kindId),
    ownMessages(database, token).orderBy('position'),
  ]);
  const [filesOf, { dueOn }] = await Promise.all([listAttachments(database, rows), getMain(database, own)]);
  // The board may be waiting for someone else.
  const isAsked = rows.at(-1)?.type === 'reply' && rows.findLast((row) => row.status)?.status === 'waiting';
  const status = own.status === 'waiting' && !isAsked ? 'in-progress' : own.status;
  return {
    ...{ id, number, location, status, decision },
    kindName: kind.name,
    subject: rows[0]?.subject ?? own.topic,
    dueOn: !own.closedAt && dueOn && dueOn >= toLocalDate(Date.now()) ? dueOn : null,
    isMerged: own.mergedIntoId !== null,
    offersPacket: await offersPacket(database, kind),
    messages: rows.map((row) => ({ ...presentWords(row, filesOf(row)), isOwn: row.type === 'asker' })),
  };
}

/** A file is as private as the message that has it. */
export async function findAttachment(database: Database, caller: Caller, key: string, token?: string) {
  const readable = token ? ownMessages(database, token) : handledMessages(database, caller);
  const file = await allAttachments(database)
    .where({ key })
    .whereExists(readable.whereRaw('id = "messageId"'))
    .first('key', 'fileName', 'size', 'mimeType');
  if (!file) throw new ApiError(404, 'File not found');
  return file;
}
