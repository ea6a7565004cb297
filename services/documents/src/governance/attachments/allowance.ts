import { ApiError } from '@cairn/contracts';
import { holdLock, sign, type Caller, type Database } from '@cairn/runtime';
import { createFileStore } from '../../core/files/files.store';

const MEGABYTE = 2 ** 20;
/** In any 24 hours. One address can send the largest request there is, and no more. */
const DAILY_BYTES = { one: 100 * MEGABYTE, all: 500 * MEGABYTE };

/** Tells visitors apart without storing their addresses. Handlers have no allowance, and use up none. */
export const identifySender = (secret: string, { permissions, network = '' }: Caller) =>
  permissions?.includes('requests') ? null : sign(secret, `sender ${network}`);

export async function checkAllowance(database: Database, sender: string | null, size: number) {
  if (!sender) return;
  const used = await database('documents.files')
    .whereRaw(`sender is not null and "issuedAt" > now() - interval '1 day'`)
    .first<typeof DAILY_BYTES>(
      database.raw('coalesce(sum(size) filter (where sender = ?), 0) as one, coalesce(sum(size), 0) as all', [
        sender,
      ]),
    );
  const meanwhile = 'Send your words without them now, and add them tomorrow from your link';
  if (used.one + size > DAILY_BYTES.one)
    throw new ApiError(429, `Your connection has sent all the files that it can for today. ${meanwhile}`);
  if (used.all + size > DAILY_BYTES.all)
    throw new ApiError(429, `The site has taken all the files that it can for today. ${meanwhile}`);
}

/** Adds the file's row, and so takes its room, before its bytes are stored. */
export const reserve = (database: Database, sender: string | null, fileName: string, size: number) =>
  database.transaction(async (transaction) => {
    await holdLock(transaction, 'attachments');
    await checkAllowance(transaction, sender, size);
    const { key } = await createFileStore(transaction).issue('attachment', fileName);
    await transaction('documents.files').where({ key }).update({ sender, size });
    return key;
  });
