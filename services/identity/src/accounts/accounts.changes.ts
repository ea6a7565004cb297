import { ApiError, fullName, type Actor } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { tellBoard, type Cause } from '../notices/notices.store';
import { invitations, LINK_REQUESTS, LINKS, users, type InvitationRow, type UserRow } from '../tables';

export const emailClash = (message: string) => new ApiError(409, message, { email: message });

export async function refuseTakenEmail({ transaction }: Writer, email: string) {
  if (await transaction(users.name).where({ email }).first()) {
    throw emailClash('An account with this email already exists');
  }
}

/** An account takes the place of any invitation to its address. */
async function claimEmail(writer: Writer, email: string) {
  await refuseTakenEmail(writer, email);
  const invited = await writer.transaction<InvitationRow>(invitations.name).where({ email }).first();
  if (invited) await writer.erase(invitations, { id: invited.id });
}

export async function addAccount(writer: Writer, fields: Partial<UserRow> & { email: string }, cause: Cause) {
  await claimEmail(writer, fields.email);
  const row = await writer.create(users, fields);
  await tellBoard(writer, row, cause);
  return row;
}

/** Whoever had the old password may have invited themselves. The invitations stay, to be sent again. */
function endInvitationLinksOf({ transaction }: Writer, id: string) {
  const theirs = transaction(invitations.name).where({ invitedById: id }).select('id');
  return transaction(LINKS).where({ copiedById: id }).orWhereIn('invitationId', theirs).delete();
}

/** A new password ends every sign-in. It, or a new email, ends every link. */
export async function changeAccount(
  writer: Writer,
  id: string,
  set: Partial<UserRow>,
  { by, seenAt }: { by?: Actor; seenAt?: string } = {},
) {
  const before = await writer.lock(users, { id });
  const { email = before.email, passwordHash } = set;
  if (email !== before.email) await claimEmail(writer, email);
  if (email !== before.email || passwordHash) {
    await writer.transaction(LINKS).where({ userId: id }).delete();
    await writer.transaction(LINK_REQUESTS).where({ email: before.email }).delete();
  }
  if (passwordHash) await endInvitationLinksOf(writer, id);
  // Either can hand the account to someone else. The notice goes first, and so to the old address.
  if (by && (email !== before.email || (passwordHash && by.id !== id))) {
    await tellBoard(writer, before, {
      change: email === before.email ? 'password' : 'email',
      byName: fullName(by),
    });
  }
  const credentialVersion = before.credentialVersion + (passwordHash ? 1 : 0);
  return writer.update(users, { where: { id }, seenAt, set: { ...set, credentialVersion } });
}
