import { ApiError, badInput, formatRequestNumber, fullName } from '@cairn/contracts';
import type { Database, SignedInCaller, Writer } from '@cairn/runtime';
import { getKind } from '../request-kinds/request-kinds.store';
import { visibleProblems, withdrawProblem } from './known-problems';
import { sendCopies } from './replies';
import {
  getMain,
  getRequest,
  mergedInto,
  updateRequest,
  writeRequests,
  type RequestRow,
} from './requests.table';
import { noteChange, updateMain } from './status';

const findEarliest = (days: (string | null)[]) => days.filter(Boolean).sort()[0] ?? null;

/** Before a main request is erased, the oldest of those merged into it takes its place. */
export async function passOn(writer: Writer, main: RequestRow) {
  const { transaction } = writer;
  const heir = await mergedInto(transaction, main).orderBy('number').first();
  if (!heir) return;
  await mergedInto(transaction, main).whereNot({ id: heir.id }).update({ mergedIntoId: heir.id });
  await visibleProblems(transaction).where({ requestId: main.id }).update({ requestId: heir.id });
  const { kindId, assigneeId, dueOn, ownDueOn, remindedOn } = main;
  await updateMain(writer, heir, { mergedIntoId: null, kindId, assigneeId, dueOn, ownDueOn, remindedOn });
}

/** Each applicant is owed a decision of their own. */
async function checkMergeable(database: Database, main: RequestRow, duplicate: RequestRow) {
  const refuse = (why: string) => badInput({ duplicateId: `${formatRequestNumber(duplicate)} ${why}` });
  if (main.closedAt)
    throw new ApiError(409, 'This request is closed. Open it again to merge another into it.');
  if (duplicate.decision) throw refuse('has a decision, so it cannot be merged');
  const { purpose } = await getKind(database, duplicate.kindId);
  if (purpose === 'decision' && (duplicate.kindId !== main.kindId || duplicate.email !== main.email))
    throw refuse(
      'needs a decision of its own. It can be merged only with the same person’s request of that kind',
    );
}

/** The main request takes the earlier deadline, and the duplicate's known problem if it has none. */
export const mergeRequests = (database: Database, caller: SignedInCaller, id: string, duplicateId: string) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    if (id === duplicateId) throw badInput({ duplicateId: 'Choose a different request as the duplicate' });
    const main = await getMain(transaction, await getRequest(transaction, caller, id));
    const duplicate = await getMain(transaction, await getRequest(transaction, caller, duplicateId));
    if (duplicate.id === main.id) return main.id;
    await checkMergeable(transaction, main, duplicate);

    const problemOf = ({ id: requestId }: RequestRow) => visibleProblems(transaction).where({ requestId });
    if (await problemOf(main).first()) await withdrawProblem(writer, duplicate);
    else await problemOf(duplicate).update({ requestId: main.id });
    const isBorrowed = await mergedInto(transaction, main).where({ dueOn: main.dueOn }).first('id');
    await mergedInto(transaction, duplicate).update({ mergedIntoId: main.id });
    await updateRequest(writer, duplicate, { mergedIntoId: main.id });
    await updateMain(writer, main, {
      dueOn: findEarliest([main.dueOn, duplicate.closedAt ? null : duplicate.dueOn]),
      ownDueOn: isBorrowed ? main.ownDueOn : main.dueOn,
    });
    await noteChange(writer, caller, main, `${formatRequestNumber(duplicate)} was merged into this one.`);
    return main.id;
  });

/**
 * A merged request has kept its own kind, handler and deadline. The main one gives that deadline back. It is open and
 * unanswered again, since what was said and done was about the other.
 */
export const separateRequest = (database: Database, caller: SignedInCaller, id: string) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const request = await getRequest(transaction, caller, id);
    if (!request.mergedIntoId) return id;
    const main = await getMain(transaction, request);
    await updateRequest(writer, request, {
      mergedIntoId: null,
      status: 'open',
      closedAt: null,
      isUnanswered: true,
      needsAnswer: true,
    });
    const dueOn = findEarliest([main.ownDueOn, ...(await mergedInto(transaction, main).pluck('dueOn'))]);
    await updateMain(writer, main, main.dueOn === request.dueOn ? { dueOn } : {});
    await noteChange(writer, caller, main, `${formatRequestNumber(request)} was taken back out.`);
    await noteChange(writer, caller, request, `It was taken back out of ${formatRequestNumber(main)}.`);
    if (request.closedAt)
      await sendCopies(writer, [request], {
        senderName: fullName(caller.actor),
        message: '',
        status: 'open',
      });
    return main.id;
  });
