import { fullName, isClosed, isDecision, toLocalDate, type RequestStatus } from '@cairn/contracts';
import type { SignedInCaller, Writer } from '@cairn/runtime';
import { getKind } from '../request-kinds/request-kinds.store';
import { findDeadline } from './deadlines';
import { visibleProblems, withdrawProblem } from './known-problems';
import { addMessage } from './messages.table';
import { mergedInto, updateRequest, withMerged, type RequestRow } from './requests.table';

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

/** Changes a main request, and brings what follows it up to date. A decision is only its own asker's. */
export async function updateMain(writer: Writer, main: { id: string }, set: Partial<RequestRow> = {}) {
  const { transaction } = writer;
  const needsAnswer = Boolean(await withMerged(transaction, main).where({ isUnanswered: true }).first('id'));
  const after = await updateRequest(writer, main, { ...set, needsAnswer });
  const { id, kindId, status, closedAt } = after;
  await mergedInto(transaction, main).update({ closedAt, status: isDecision(status) ? 'closed' : status });
  await visibleProblems(transaction).where({ requestId: id }).whereNot({ kindId }).update({ kindId });
  return after;
}

/** A request that is opened again gets a new deadline. */
export async function setStatus(
  writer: Writer,
  main: RequestRow,
  status: RequestStatus,
  more: Partial<RequestRow>,
) {
  const set: Partial<RequestRow> = { ...more, status, closedAt: null };
  if (isClosed(status)) {
    set.closedAt = main.closedAt ?? new Date().toISOString();
    await withdrawProblem(writer, main);
  } else if (main.closedAt) {
    set.dueOn = findDeadline(await getKind(writer.transaction, main.kindId), toLocalDate(Date.now()));
    set.remindedOn = null;
  }
  await updateMain(writer, main, set);
}
