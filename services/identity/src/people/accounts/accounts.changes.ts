import { ApiError, fullName, type Access, type Actor } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { queueNotices, notifyBoard, type Cause } from '../notices/notices.store';
import { workingLinks } from '../../core/link-tokens';
import {
  invitations,
  LINK_REQUESTS,
  LINKS,
  users,
  type InvitationRow,
  type UserRow,
} from '../../core/tables';

export const emailConflict = (message: string) => new ApiError(409, message, { email: message });

export async function refuseTakenEmail({ transaction }: Writer, email: string) {
  if (await transaction(users.name).where({ email }).first()) {
    throw emailConflict('An account with this email already exists');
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
  await notifyBoard(writer, row, cause);
  return row;
}

/**
 * Whoever had the old password may have invited themselves, so the sender is notified of each invitation. If another
 * member changed the password, the links are revoked too, to leave no way back in.
 */
async function reviewInvitations(writer: Writer, sender: UserRow, isShutOut: boolean) {
  const { transaction } = writer;
  const sent = transaction(invitations.name).where({ invitedById: sender.id }).select('id');
  const links = () =>
    workingLinks(transaction).where(
      (link) => void link.where('copiedById', sender.id).orWhereIn('invitationId', sent),
    );
  const open = await transaction<InvitationRow>(invitations.name).whereIn(
    'id',
    links().select('invitationId'),
  );
  const change = isShutOut ? 'invitation-ended' : 'invitation-kept';
  for (const invitation of open) await queueNotices(writer, [sender], invitation, { change });
  if (isShutOut) await links().delete();
}

/** Only another administrator changes an account's access, so one always remains. */
async function changeAccess(writer: Writer, account: UserRow, access: Access, by?: Actor) {
  if (by?.id === account.id) {
    const message = 'You cannot change your own access. Ask another administrator to do it.';
    throw new ApiError(account.access === 'admin' ? 409 : 403, message, { access: message });
  }
  await withdrawInvitations(writer, account.id);
  await notifyBoard(writer, { ...account, access }, { change: 'access', byName: by && fullName(by) });
}

/** Whoever is no longer an administrator could otherwise become one again, by an invitation that they made or copied. */
export async function withdrawInvitations({ transaction, erase }: Writer, userId: string) {
  await transaction(LINKS).where({ copiedById: userId }).delete();
  const sent = await transaction(invitations.name).where({ invitedById: userId }).pluck<string[]>('id');
  for (const id of sent) await erase(invitations, { id });
}

/** A new password ends every session. A new password or email revokes the account's password links. */
export async function changeAccount(
  writer: Writer,
  id: string,
  set: Partial<UserRow>,
  { by, seenAt }: { by?: Actor; seenAt?: string } = {},
) {
  const before = await writer.lock(users, { id });
  const { email = before.email, passwordHash, access = before.access } = set;
  if (access !== before.access) await changeAccess(writer, before, access, by);
  if (email !== before.email) await claimEmail(writer, email);
  if (email !== before.email || passwordHash) {
    await writer.transaction(LINKS).where({ userId: id }).delete();
    await writer.transaction(LINK_REQUESTS).where({ email: before.email }).delete();
  }
  if (passwordHash) await reviewInvitations(writer, before, by !== undefined && by.id !== id);
  // Either can hand the account to someone else. The notice goes first, and so to the old address.
  if (by && (email !== before.email || (passwordHash && by.id !== id))) {
    await notifyBoard(writer, before, {
      change: email === before.email ? 'password' : 'email',
      byName: fullName(by),
    });
  }
  const credentialVersion = before.credentialVersion + (passwordHash ? 1 : 0);
  return writer.update(users, { where: { id }, seenAt, set: { ...set, credentialVersion } });
}
