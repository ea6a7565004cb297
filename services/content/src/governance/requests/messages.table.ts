import { badInput, type Attachment, type MessageType, type RequestStatus } from '@cairn/contracts';
import {
  groupBy,
  type Database,
  type MailOutcome,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';

/** The delivery's final result. All null until then, when the status comes from the job's row. */
export interface DeliveryResult {
  /** 'none' is for a message that is not mailed. */
  outcome: MailOutcome['state'] | 'none' | null;
  refusal: string | null;
  recipientEmail: string | null;
}

export interface MessageRow extends StoredRow, DeliveryResult {
  requestId: string;
  /** Shared by the copies of a reply to merged requests. Each resident sees only their own. */
  groupId: string;
  type: MessageType;
  senderName: string;
  senderEmail: string | null;
  subject: string | null;
  message: string;
  status: RequestStatus | null;
  memberId: string | null;
  memberName: string | null;
}

export const messages: Table<MessageRow> = {
  name: 'content.messages',
  kind: 'message',
  notFound: 'Message not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

export const ATTACHMENTS = 'content.attachments';

/** SQL for a message whose mail is still to go, or did not reach a mail server. */
export const IS_UNDELIVERED = `(outcome is null or outcome in ('refused', 'saved'))`;

export const isForAsker = ({ type }: MessageRow) => type === 'receipt' || type === 'reply';

export const allMessages = (database: Database) => database<MessageRow>(messages.name);

export const allAttachments = (database: Database) =>
  database<Attachment & { messageId: string; position: number }>(ATTACHMENTS);

export type NewMessage = Pick<MessageRow, 'type' | 'senderName' | 'message'> &
  Partial<MessageRow> & { files?: Attachment[] };

/** A file goes with one message, or a key that someone had seen would open another's file to them. */
export async function claimFiles({ transaction, emit }: Writer, files: Attachment[] = []) {
  const keys = files.map(({ key }) => key);
  if (await allAttachments(transaction).whereIn('key', keys).first('key'))
    throw badInput({
      files: 'An earlier try did arrive, with these files. To add to it, use the link in your email',
    });
  // From now on the name is kept here alone, where redaction reaches it.
  for (const key of keys) await emit('file.forget-name', key);
}

/** Adds to a request's thread, and mails it unless its outcome is 'none'. History records the request, not this. */
export async function addMessage(
  { transaction, emit }: Writer,
  { id: requestId }: { id: string },
  { files = [], ...fields }: NewMessage,
) {
  const [{ id }] = (await allMessages(transaction).insert({ ...fields, requestId }, ['id'])) as [
    { id: string },
  ];
  if (files.length > 0)
    await allAttachments(transaction).insert(
      files.map((file, position) => ({ ...file, messageId: id, position })),
    );
  if (!fields.outcome) await emit('message.created', id);
}

/** Returns a function that gives each of these messages' files. */
export async function listAttachments(database: Database, of: { id: string }[]) {
  const rows = await allAttachments(database)
    .whereRaw('"messageId" = any(?)', [of.map(({ id }) => id)])
    .orderBy('position');
  const byMessage = groupBy(rows, ({ messageId }) => messageId);
  return ({ id }: { id: string }) =>
    (byMessage.get(id) ?? []).map(({ key, fileName, size, mimeType }): Attachment => ({
      key,
      fileName,
      size,
      mimeType,
    }));
}
