import {
  ApiError,
  badInput,
  formatRequestNumber,
  fullName,
  isClosed,
  isDecision,
  toLocalDate,
  type RequestStatus,
} from '@cairn/contracts';
import type { Database, SignedInCaller, Writer } from '@cairn/runtime';
import { getKind } from '../request-kinds/request-kinds.store';
import { findDeadline } from './deadlines';
import { visibleProblems, withdrawProblem } from './known-problems';
import { addMessage } from './messages.table';
import {
  allRequests,
  getMain,
  getRequest,
  mergedInto,
  updateRequest,
  writeRequests,
  type RequestRow,
} from './requests.table';

/** A line in the thread, for the handlers. */
export const noteChange = (
  writer: Writer,
  { actor }: SignedInCaller,
  request: { id: string },
  message: string,
  { isMailed = false } = {},
) =>
  addMessage(writer, request, {
    type: 'change',
    senderName: fullName(actor),
    message,
    outcome: isMailed ? null : 'none',
  });

/** Gives whatever follows a main request its kind and status. A decision is only its own asker's. */
export async function passOn({ transaction }: Writer, main: RequestRow) {
  const { id, kindId, status, closedAt } = main;
  await mergedInto(transaction, main).update({
    kindId,
    closedAt,
    status: isDecision(status) ? 'closed' : status,
  });
  await visibleProblems(transaction).where({ requestId: id }).whereNot({ kindId }).update({ kindId });
}

/** A request that is opened again gets a new deadline. */
export async function setStatus(
  writer: Writer,
  main: RequestRow,
  status: RequestStatus,
  more: Partial<RequestRow> = {},
) {
  const set = { ...more, status, closedAt: null as string | null };
  if (isClosed(status)) {
    Object.assign(set, { closedAt: main.closedAt ?? new Date().toISOString(), needsAnswer: false });
    await withdrawProblem(writer, main);
  } else if (main.closedAt) {
    const dueOn = findDeadline(await getKind(writer.transaction, main.kindId), toLocalDate(Date.now()));
    Object.assign(set, { dueOn, remindedOn: null });
  }
  await passOn(writer, await updateRequest(writer, main, set));
}

/** Makes a request stand alone. If others were merged into it, the oldest of them takes its place. */
export async function detach(writer: Writer, request: RequestRow) {
  const { transaction } = writer;
  if (request.mergedIntoId) {
    const { assigneeId } = await getMain(transaction, request);
    return updateRequest(writer, request, { mergedIntoId: null, assigneeId, needsAnswer: !request.closedAt });
  }
  const heir = await mergedInto(transaction, request).orderBy('number').first();
  if (!heir) return request;
  const { assigneeId, dueOn, remindedOn, needsAnswer } = request;
  await updateRequest(writer, heir, { mergedIntoId: null, assigneeId, dueOn, remindedOn, needsAnswer });
  await mergedInto(transaction, request).update({ mergedIntoId: heir.id });
  await visibleProblems(transaction).where({ requestId: request.id }).update({ requestId: heir.id });
  return request;
}

/** The main request takes the earlier deadline, and the duplicate's known problem if it has none. */
export const mergeRequests = (database: Database, caller: SignedInCaller, id: string, duplicateId: string) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    if (id === duplicateId) throw badInput({ duplicateId: 'Choose a different request as the duplicate' });
    const main = await getMain(transaction, await getRequest(transaction, caller, id));
    const duplicate = await getMain(transaction, await getRequest(transaction, caller, duplicateId));
    if (duplicate.id === main.id) return main.id;
    if (main.closedAt)
      throw new ApiError(409, 'This request is closed. Open it again to merge another into it.');
    if (duplicate.decision)
      throw badInput({ duplicateId: 'That request has a decision, so it cannot be merged' });

    const problemOf = ({ id: requestId }: RequestRow) => visibleProblems(transaction).where({ requestId });
    if (await problemOf(main).first()) await withdrawProblem(writer, duplicate);
    else await problemOf(duplicate).update({ requestId: main.id });
    await allRequests(transaction).where({ mergedIntoId: duplicate.id }).update({ mergedIntoId: main.id });
    await updateRequest(writer, duplicate, { mergedIntoId: main.id });
    const [dueOn = null] = [main.dueOn, !duplicate.closedAt && duplicate.dueOn]
      .filter(Boolean)
      .sort() as string[];
    const needsAnswer = main.needsAnswer || duplicate.needsAnswer;
    await passOn(writer, await updateRequest(writer, main, { dueOn, needsAnswer }));
    await noteChange(writer, caller, main, `${formatRequestNumber(duplicate)} was merged into this one.`);
    return main.id;
  });

export const separateRequest = (database: Database, caller: SignedInCaller, id: string) =>
  writeRequests(database, caller, async (writer) => {
    const request = await getRequest(writer.transaction, caller, id);
    if (!request.mergedIntoId) return id;
    await detach(writer, request);
    const message = `${formatRequestNumber(request)} was taken back out.`;
    await noteChange(writer, caller, { id: request.mergedIntoId }, message);
    return id;
  });
