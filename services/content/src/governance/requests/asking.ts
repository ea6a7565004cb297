import {
  ApiError,
  badInput,
  toLocalDate,
  type Attachment,
  type NewFollower,
  type OwnReply,
} from '@cairn/contracts';
import { countRows, firstOrThrow, type Caller, type Database, type Writer } from '@cairn/runtime';
import { getKind, type KindRow } from '../request-kinds/request-kinds.store';
import { findDeadline } from './deadlines';
import { knownProblems, visibleProblems } from './known-problems';
import { addMessage, allMessages, listAttachments, claimFiles, type NewMessage } from './messages.table';
import {
  allRequests,
  getMain,
  linkedRequest,
  mergedInto,
  requests,
  writeRequests,
  type RequestRow,
} from './requests.table';
import { updateMain } from './status';

/** The same words from the same person within this time are a double click or a reload. */
const DUPLICATE_WINDOW_MINUTES = 10;
/** What all visitors together may write in a day. Each message counts for a kilobyte more than its words. */
const DAILY_BYTES = 100 * 2 ** 20;
/** Past this a request is still taken, and its link comes with the first reply. */
const DAILY_LINKS_PER_MAILBOX = 10;
const IN_LAST_DAY = `"createdAt" > now() - interval '1 day'`;

/** After a reply, the same "Yes" answers another question. The form of a first message knows of no reply. */
const IS_SINCE_LAST_REPLY = `(id = "requestId" or not exists (select from content.messages later
  where later."requestId" = messages."requestId" and later.type = 'reply' and later.position > messages.position))`;

type Asker = Pick<RequestRow, 'name'> & Partial<RequestRow>;
type Words = Omit<NewMessage, 'type' | 'senderName'>;

export const deadLink = () => new ApiError(404, 'This link no longer works');

async function checkRoom(transaction: Database) {
  const { bytes } = (await allMessages(transaction)
    .where({ type: 'asker' })
    .whereRaw(IN_LAST_DAY)
    .first(transaction.raw('sum(octet_length(message) + 1024) as bytes'))) as unknown as {
    bytes: number | null;
  };
  if ((bytes ?? 0) >= DAILY_BYTES)
    throw new ApiError(
      429,
      'The site has taken all that it can for today. Please phone the board, or try tomorrow.',
    );
}

/** A form with no script uploads its files again, so they are compared by size. After a reload it has none. */
async function findRepeat(transaction: Database, among: ReturnType<typeof allRequests>, words: Words) {
  const { message, subject = null, memberId = null, files = [] } = words;
  const same = await allMessages(transaction)
    .whereIn('requestId', among.select('id'))
    .where({ type: 'asker', message, subject, memberId })
    .whereRaw(IS_SINCE_LAST_REPLY)
    .whereRaw('"createdAt" > now() - make_interval(mins => ?)', [DUPLICATE_WINDOW_MINUTES]);
  const filesOf = await listAttachments(transaction, same);
  const describe = (some: Attachment[]) => some.map(({ size }) => size).join();
  return same.find((earlier) => files.length === 0 || describe(filesOf(earlier)) === describe(files));
}

async function addAskersMessage(writer: Writer, request: RequestRow, words: Words) {
  await checkRoom(writer.transaction);
  await claimFiles(writer, words.files);
  await addMessage(writer, request, {
    ...words,
    type: 'asker',
    senderName: request.name,
    senderEmail: request.email,
  });
}

/** Mails the private link. Anyone can type a stranger's address, so a mailbox gets only so many. */
export async function sendLink(writer: Writer, request: RequestRow) {
  if (!request.email) return;
  const { transaction } = writer;
  const recent = allMessages(transaction)
    .whereIn('requestId', allRequests(transaction).where({ mailbox: request.mailbox }).select('id'))
    .where({ type: 'receipt' })
    .whereRaw(IN_LAST_DAY);
  if ((await countRows(recent)) < DAILY_LINKS_PER_MAILBOX)
    await addMessage(writer, request, { type: 'receipt', senderName: '', message: '' });
}

async function create(writer: Writer, kind: KindRow, asker: Asker, words: Words) {
  const request = await writer.create(requests, {
    kindId: kind.id,
    assigneeId: kind.assigneeId,
    dueOn: findDeadline(kind, toLocalDate(asker.createdAt ?? Date.now())),
    ...asker,
  });
  await addAskersMessage(writer, request, { ...words, id: request.id });
  return request;
}

/** Opens a request, or returns the one that this repeats. */
export async function openRequest(
  writer: Writer,
  kind: KindRow,
  asker: Asker,
  words: Words,
  { mailsLink = true } = {},
) {
  const { transaction } = writer;
  const { name, email = null, phone = null, location = null, lotId = null } = asker;
  const theirs = allRequests(transaction).where({ kindId: kind.id, name, email, phone, location, lotId });
  const repeat = await findRepeat(transaction, theirs, words);
  if (repeat) return firstOrThrow(requests, allRequests(transaction).where({ id: repeat.requestId }));
  const request = await create(writer, kind, asker, words);
  if (mailsLink) await sendLink(writer, request);
  return request;
}

/** "Me too". Whoever is already part of it only gets their link again. */
export const joinProblem = (database: Database, caller: Caller, id: string, { name, email }: NewFollower) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const { requestId, title } = await firstOrThrow(
      knownProblems,
      visibleProblems(transaction).where({ id }),
    );
    const main = await firstOrThrow(requests, allRequests(transaction).where({ id: requestId }));
    const earlier =
      main.email === email ? main : await mergedInto(transaction, main).where({ email }).first();
    if (earlier && Date.now() - Date.parse(earlier.createdAt) < DUPLICATE_WINDOW_MINUTES * 60_000) return;
    const follower = {
      name,
      email,
      topic: title,
      mergedIntoId: main.id,
      status: main.status,
      isUnanswered: false,
      assigneeId: main.assigneeId,
    };
    const kind = await getKind(transaction, main.kindId);
    await sendLink(
      writer,
      earlier ?? (await create(writer, kind, follower, { message: 'Me too.', outcome: 'none' })),
    );
  });

/** A closed request stays closed, since this is most often a thank-you. It needs an answer all the same. */
export const answerAsAsker = (
  database: Database,
  caller: Caller,
  { token, text }: OwnReply,
  files: Attachment[],
) =>
  writeRequests(database, caller, async (writer) => {
    const { transaction } = writer;
    const own = await linkedRequest(transaction, token).first();
    if (!own) throw deadLink();
    if (!text && files.length === 0) throw badInput({ text: 'Write a message, or add a file' });
    const words = { message: text ?? '', files };
    if (await findRepeat(transaction, allRequests(transaction).where({ id: own.id }), words)) return;
    await addAskersMessage(writer, own, words);
    await allRequests(transaction).where({ id: own.id }).update({ isUnanswered: true });
    const main = await getMain(transaction, own);
    await updateMain(writer, main, main.status === 'waiting' ? { status: 'open' } : {});
  });
