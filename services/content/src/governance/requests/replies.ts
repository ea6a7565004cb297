import { randomUUID } from 'node:crypto';
import {
  ApiError,
  badInput,
  can,
  formatDate,
  fullName,
  isClosed,
  isDecision,
  toLocalDate,
  type Attachment,
  type DecisionOutcome,
  type NewReply,
} from '@cairn/contracts';
import { refuseStale, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import { getKind } from '../request-kinds/request-kinds.store';
import { addMessage, claimFiles, type NewMessage } from './messages.table';
import { findLotId } from './request-lots';
import {
  getMain,
  getRequest,
  mergedInto,
  writeRequests,
  allRequests,
  type RequestRow,
} from './requests.table';
import { setStatus, updateMain } from './status';

async function decide(
  database: Database,
  main: RequestRow,
  outcome: DecisionOutcome,
  reply: NewReply,
  decidedBy: string,
) {
  const kind = await getKind(database, main.kindId);
  if (kind.purpose !== 'decision')
    throw badInput({ status: `A request of the kind “${kind.name}” is closed, not approved or denied` });
  const today = toLocalDate(Date.now());
  const { decidedOn = today } = reply;
  if (decidedOn > today) throw badInput({ decidedOn: 'The date of the decision cannot be in the future' });
  if (decidedOn < toLocalDate(main.createdAt))
    throw badInput({ decidedOn: `The request came later than that, on ${formatDate(main.createdAt)}` });
  const title = reply.title ?? main.decision?.title ?? kind.name;
  return {
    decision: { outcome, title, text: reply.text ?? null, decidedOn, decidedBy },
    lotId: await findLotId(database, reply.lotNumber),
  };
}

function withdraw({ decision }: RequestRow) {
  if (!decision) throw new ApiError(409, 'This request has no decision to withdraw.');
  return { decision: null };
}

/** Each gets a copy in their own thread, so nobody sees what was written before they joined, or to another. */
export async function sendCopies(writer: Writer, askers: RequestRow[], message: Omit<NewMessage, 'type'>) {
  const groupId = randomUUID();
  for (const asker of askers)
    await addMessage(writer, asker, {
      ...message,
      type: 'reply',
      groupId,
      outcome: asker.email ? null : 'none',
    });
}

function listAddressees(family: RequestRow[], onlyTo?: string | null) {
  const chosen = family.filter(({ id }) => !onlyTo || id === onlyTo);
  if (chosen.length === 0) throw badInput({ onlyTo: 'That request is not one of those merged here' });
  return chosen;
}

export const addReply = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  reply: NewReply,
  files: Attachment[],
) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const named = await getRequest(transaction, caller, id);
    const main = await getMain(transaction, named);
    refuseStale(main, reply.updatedAt);
    await claimFiles(writer, files);
    const {
      internal,
      forHandlers,
      withdrawsDecision,
      status = withdrawsDecision ? 'open' : main.status,
    } = reply;
    const text = withdrawsDecision ? `The decision is withdrawn.\n\n${reply.text}` : reply.text;
    const senderName = fullName(caller.actor);
    const decided = withdrawsDecision
      ? withdraw(main)
      : reply.status &&
        isDecision(reply.status) &&
        (await decide(transaction, main, reply.status, reply, senderName));
    const words = {
      senderName,
      message: text ?? '',
      files,
      status: decided || status !== main.status ? status : null,
    };
    const hasWords = Boolean(words.status ?? text) || files.length > 0;
    // A second press of Close.
    if (!hasWords && !reply.isAnswered) return main.id;

    const askers = [main, ...(await mergedInto(transaction, main).orderBy('number'))];
    const onlyTo = decided ? main.id : (reply.onlyTo ?? (named.mergedIntoId && named.id));
    const addressees = internal || !hasWords ? [] : listAddressees(askers, onlyTo);
    await sendCopies(writer, addressees, words);
    if (internal && hasWords) {
      const type = forHandlers || !can(caller, 'residents') ? 'note' : 'board-note';
      await addMessage(writer, main, { ...words, type, outcome: 'none' });
    }
    const isClosing = isClosed(status) && !main.closedAt;
    // Whoever joined was promised word of the end.
    if (isClosing && askers.length > 1) {
      const untold = askers.filter((asker) => !addressees.includes(asker));
      await sendCopies(writer, untold, { senderName, message: '', status: 'closed' });
    }
    const answered = (isClosing || reply.isAnswered ? askers : addressees).map((asker) => asker.id);
    await allRequests(transaction).whereRaw('id = any(?)', [answered]).update({ isUnanswered: false });
    await (words.status ? setStatus(writer, main, status, { ...decided }) : updateMain(writer, main));
    return main.id;
  });
