import {
  ApiError,
  badInput,
  formatDate,
  toLocalDate,
  type ConsentEnding,
  type NewNoticeConsent,
} from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { subscribers } from '../subscribers/subscribers.table';
import { newestConsents, noticeConsents, type ConsentRow } from './notice-consents.table';
import { listLapsedIds } from './lapses';

const OTHER_EMAIL = 'Their email address has changed. A consent must name the one that they have now';

async function endConsents(writer: Writer, rows: ConsentRow[], ending: ConsentEnding, endedBy?: string) {
  const set = { ending, endedBy, endedAt: new Date().toISOString() };
  for (const { id } of rows.filter((row) => !row.ending))
    await writer.update(noticeConsents, { where: { id }, set });
}

/** Records consent to notice at the person's present address. One that already stands is left as it is. */
export async function giveConsent(
  writer: Writer,
  subscriberId: string,
  { source, givenOn, email: named, recordedBy }: NewNoticeConsent & { recordedBy?: string },
) {
  const { email } = await writer.lock(subscribers, { id: subscriberId });
  if (!email) throw new ApiError(409, 'Notice by email needs an email address. Add one first');
  if (named && named !== email) throw new ApiError(409, OTHER_EMAIL);
  const today = toLocalDate(Date.now());
  if (givenOn && givenOn > today) throw badInput({ givenOn: 'That day has not come yet' });

  const earlier = await newestConsents(writer.transaction, [subscriberId]);
  const atAddress = earlier.filter((row) => row.email === email);
  const standing = atAddress.find(({ ending }) => !ending);
  const isSame = standing?.source === source && (!givenOn || givenOn === standing.givenOn);
  if (isSame && (await listLapsedIds(writer.transaction, [standing.id])).size === 0) return standing;

  // An old form, entered late, must not overrule what the owner has said since.
  const endedAt = atAddress.find(({ ending }) => ending && ending !== 'replaced')?.endedAt;
  if (givenOn && endedAt && givenOn < toLocalDate(endedAt))
    throw badInput({
      givenOn: `Their consent ended on ${formatDate(endedAt)}, so a new one cannot be older`,
    });

  await endConsents(writer, earlier, 'replaced', recordedBy);
  return writer.create(noticeConsents, {
    subscriberId,
    email,
    givenOn: givenOn ?? today,
    source,
    recordedBy,
  });
}

export async function withdrawConsent(writer: Writer, subscriberId: string, recordedBy?: string) {
  await writer.lock(subscribers, { id: subscriberId });
  await endConsents(
    writer,
    await newestConsents(writer.transaction, [subscriberId]),
    'withdrawn',
    recordedBy,
  );
}
