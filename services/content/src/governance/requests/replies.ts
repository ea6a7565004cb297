import { randomUUID } from 'node:crypto';
import {
  badInput,
  can,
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
import { setStatus } from './merging';
import { addMessage, claimFiles, type NewMessage } from './messages.table';
import { findLotId } from './request-lots';
import {
  getMain,
  getRequest,
  mergedInto,
  updateRequest,
  writeRequests,
  type RequestRow,
} from './requests.table';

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
  const title = reply.title ?? main.decision?.title ?? kind.name;
  return {
    decision: { outcome, title, text: reply.text ?? null, decidedOn: toLocalDate(Date.now()), decidedBy },
    lotId: await findLotId(database, reply.lotNumber),
  };
}

/** Each gets a copy in their own thread, so nobody sees what was written before they joined, or to another. */
async function sendCopies(writer: Writer, askers: RequestRow[], message: Omit<NewMessage, 'type'>) {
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
    const { text, internal, forHandlers, status = main.status } = reply;
    const senderName = fullName(caller.actor);
    const decided =
      reply.status &&
      isDecision(reply.status) &&
      (await decide(transaction, main, reply.status, reply, senderName));
    const words = {
      senderName,
      message: text ?? '',
      files,
      status: decided || status !== main.status ? status : null,
    };
    // A second press of Close.
    if (!words.status && !text && files.length === 0) return main.id;

    const merged = await mergedInto(transaction, main).orderBy('number');
    const onlyTo = decided ? main.id : (reply.onlyTo ?? (named.mergedIntoId && named.id));
    const addressees = internal ? [] : listAddressees([main, ...merged], onlyTo);
    await sendCopies(writer, addressees, words);
    if (internal) {
      const type = forHandlers || !can(caller, 'residents') ? 'note' : 'board-note';
      await addMessage(writer, main, { ...words, type, outcome: 'none' });
    }
    // Whoever joined was promised word of the end.
    if (isClosed(status) && !main.closedAt) {
      const untold = merged.filter((asker) => !addressees.includes(asker));
      await sendCopies(writer, untold, { senderName, message: '', status: 'closed' });
    }
    const changes = { ...decided, needsAnswer: main.needsAnswer && Boolean(internal) };
    await (words.status ? setStatus(writer, main, status, changes) : updateRequest(writer, main, changes));
    return main.id;
  });
