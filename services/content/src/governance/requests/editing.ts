import {
  ApiError,
  badInput,
  can,
  formatDate,
  mayHandle,
  toLocalDate,
  type RequestChanges,
} from '@cairn/contracts';
import { refuseStale, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import type { Handler } from '../request-kinds/handlers';
import { chooseKind, getKind, handledKinds } from '../request-kinds/request-kinds.store';
import { sendLink } from './asking';
import { findDeadline } from './deadlines';
import { allMessages } from './messages.table';
import { findLotId } from './request-lots';
import { getRequest, requestLinks, updateRequest, writeRequests, type RequestRow } from './requests.table';
import { noteChange, updateMain } from './status';

type Changes = Partial<RequestRow>;

const BOARD_ONLY: (keyof RequestRow)[] = ['name', 'email', 'phone', 'dueOn', 'kindId'];
const MAIN_ONLY: (keyof RequestRow)[] = ['kindId', 'assigneeId', 'dueOn'];

/** A form sends every field, so one that is as it was counts as left out. */
const dropUnchanged = (before: RequestRow, given: Changes): Changes =>
  Object.fromEntries(
    Object.entries(given).filter(
      ([field, value]) => value !== undefined && value !== before[field as keyof RequestRow],
    ),
  );

/** A new kind brings its own handler and deadline, unless those are given too. */
async function followKind(database: Database, caller: SignedInCaller, before: RequestRow, changes: Changes) {
  if (!changes.kindId) return changes;
  const kind = await chooseKind(handledKinds(database, caller), changes.kindId);
  const dueOn = findDeadline(kind, toLocalDate(before.createdAt));
  return dropUnchanged(before, { assigneeId: kind.assigneeId, dueOn, ...changes });
}

async function noteChanges(
  writer: Writer,
  caller: SignedInCaller,
  after: RequestRow,
  changes: Changes,
  assignee?: Handler,
) {
  const { dueOn, kindId, assigneeId } = changes;
  const lines = [
    kindId && `The kind is now ${(await getKind(writer.transaction, kindId)).name}.`,
    dueOn !== undefined && (dueOn ? `The deadline is now ${formatDate(dueOn)}.` : 'It has no deadline now.'),
    assigneeId !== undefined && `It is assigned to ${assignee?.name ?? 'nobody'}.`,
  ].filter(Boolean);
  const isMailed = assignee !== undefined && assignee.id !== caller.actor.id;
  if (lines.length > 0) await noteChange(writer, caller, after, lines.join(' '), { isMailed });
}

export const editRequest = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  { updatedAt, kind: kindId, lotNumber, ...fields }: RequestChanges,
  handlers: Handler[],
) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const before = await getRequest(transaction, caller, id);
    const given = dropUnchanged(before, {
      ...fields,
      kindId,
      lotId: await findLotId(transaction, lotNumber),
    });
    if (Object.keys(given).length === 0) return id;
    refuseStale(before, updatedAt);
    if (!can(caller, 'residents') && BOARD_ONLY.some((field) => field in given))
      throw new ApiError(403, 'Only the board can change a request’s kind, its deadline or who asked');
    if (before.mergedIntoId && MAIN_ONLY.some((field) => field in given))
      throw new ApiError(409, 'This request has been merged into another. Change that one.');

    const changes = await followKind(transaction, caller, before, given);
    const kind = await getKind(transaction, changes.kindId ?? before.kindId);
    const assignee = handlers.find(
      (handler) => handler.id === changes.assigneeId && mayHandle(handler, kind),
    );
    if (given.assigneeId && !assignee)
      throw badInput({ assigneeId: `That account cannot see requests of the kind “${kind.name}”` });
    const isForgotten = 'dueOn' in changes || 'assigneeId' in changes;
    const set = { ...changes, ...(isForgotten && { remindedOn: null }) };
    const after = await (before.mergedIntoId ? updateRequest : updateMain)(writer, before, set);
    await noteChanges(writer, caller, after, changes, assignee);
    // The old address may have been a stranger's.
    if ('email' in changes) {
      await requestLinks(transaction).where({ requestId: id }).delete();
      await allMessages(transaction)
        .where({ requestId: id, type: 'receipt' })
        .update({ outcome: 'none', refusal: null });
      await sendLink(writer, after);
    }
    return id;
  });
