import {
  cancelJobs,
  firstOrThrow,
  type Caller,
  type Database,
  type SignedInCaller,
  type Writer,
} from '@cairn/runtime';
import { getSettings } from '../../core';
import { withdrawProblem } from './known-problems';
import { passOn } from './merging';
import { allAttachments, allMessages, messages } from './messages.table';
import { allRequests, getRequest, requests, writeRequests } from './requests.table';
import { noteChange, updateMain } from './status';

/** The job runs each hour, so a long backlog goes over a few of them. */
const BATCH = 1000;

/** With them go their unsent mail, their copies in the data folder, and the files that no other message has. */
async function eraseMessages({ transaction, emit }: Writer, chosen: ReturnType<typeof allMessages>) {
  const keys = await allAttachments(transaction)
    .whereIn('messageId', chosen.clone().select('id'))
    .distinct()
    .pluck('key');
  for (const { id, outcome } of await chosen.delete(['id', 'outcome'])) {
    if (outcome === null) await cancelJobs(transaction, id);
    if (outcome === null || outcome === 'saved') await emit('message.deleted', id);
  }
  const kept = await allAttachments(transaction).whereRaw('key = any(?)', [keys]).pluck('key');
  for (const key of keys) if (!kept.includes(key)) await emit('file.erase', key);
}

/** Requests skip the Trash. History records only who deleted one, and when. */
async function erase(writer: Writer, caller: Caller, id: string) {
  const request = await getRequest(writer.transaction, caller, id);
  await passOn(writer, request);
  await withdrawProblem(writer, request);
  await eraseMessages(writer, allMessages(writer.transaction).where({ requestId: id }));
  await writer.erase(requests, { id });
  if (request.mergedIntoId) await updateMain(writer, { id: request.mergedIntoId });
}

export const eraseRequest = (database: Database, caller: Caller, id: string) =>
  writeRequests(database, caller, (writer) => erase(writer, caller, id));

export const eraseMessage = (database: Database, caller: SignedInCaller, id: string) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const { requestId, groupId, senderName } = await firstOrThrow(
      messages,
      allMessages(transaction).where({ id }),
    );
    if (requestId === id) return erase(writer, caller, id);
    await eraseMessages(writer, allMessages(transaction).where({ groupId }));
    await noteChange(writer, caller, { id: requestId }, `A message from ${senderName} was deleted.`);
  });

export const eraseOldRequests = (database: Database, caller: Caller) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const { monthsToKeepRequests: months } = await getSettings(transaction);
    if (months === null) return;
    // Merged ones go first, or one that a batch left behind would stand as a request of its own.
    const ids = await allRequests(transaction)
      .whereRaw(
        `decision is null and "closedAt" < now() - make_interval(months => :months) and not exists (
          select from ${messages.name} where "requestId" = requests.id and "createdAt" > now() - make_interval(months => :months))`,
        { months },
      )
      .orderByRaw('"mergedIntoId" is null')
      .limit(BATCH)
      .pluck('id');
    await eraseMessages(writer, allMessages(transaction).whereRaw('"requestId" = any(?)', [ids]));
    await allRequests(transaction).whereRaw('id = any(?)', [ids]).delete();
  });
