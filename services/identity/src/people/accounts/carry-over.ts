import { randomBytes } from 'node:crypto';
import { accessNames, accessViewers, type Access } from '@cairn/contracts';
import type { CarryOver } from '@cairn/runtime';
import { invitations, LINKS, users, type UserRow } from '../../core/tables';
import { withdrawInvitations } from './accounts.changes';
import { hashPassword } from './passwords';

const countPermissions = (access: Access) => accessViewers[access].permissions.length;

/** Keeps removed accounts removed, reduced access reduced, and replaced passwords invalid. */
export const carryOverAccounts: CarryOver = async (replaced) => {
  const history = () => replaced('runtime.history').whereIn('kind', [users.kind, invitations.kind]);
  const erased = await history().where({ action: 'deleted' }).pluck<string[]>('recordId');
  const editsByOthers = await history()
    .where({ action: 'updated' })
    .whereRaw('"actorId" is distinct from "recordId"')
    .select<{ recordId: string; at: string }[]>('recordId', 'at');
  const latest = await replaced<UserRow>(users.name);

  return async (writer) => {
    const { transaction, erase, update } = writer;
    const lines = [];
    for (const id of await transaction(invitations.name).whereIn('id', erased).pluck<string[]>('id'))
      await erase(invitations, { id });

    for (const { id, email, access, updatedAt } of await transaction<UserRow>(users.name)) {
      const current = latest.find((user) => user.id === id && user.updatedAt >= updatedAt)?.access ?? access;
      if (current === access || countPermissions(current) > countPermissions(access)) continue;
      await transaction(users.name).where({ id }).update({ access: current });
      await withdrawInvitations(writer, id);
      lines.push(`${email} keeps the lesser access that they were given since: ${accessNames[current]}.`);
    }

    for (const { id, email, passwordHash, updatedAt } of await transaction<UserRow>(users.name)) {
      if (erased.includes(id)) {
        await erase(users, { id });
        lines.push(`${email} was removed since, and stays removed. To undo that, use cairn user add.`);
      }
      const newer = latest.find((user) => user.id === id && user.updatedAt > updatedAt);
      if (!newer || newer.passwordHash === passwordHash) continue;

      // The restore may be meant to undo what another member did, so a password that they set is not kept.
      if (!editsByOthers.some(({ recordId, at }) => recordId === id && at > updatedAt)) {
        await transaction(users.name)
          .where({ id })
          .update({ passwordHash: newer.passwordHash, updatedAt: newer.updatedAt });
        lines.push(`${email} keeps the password that they chose since.`);
        continue;
      }
      const set = { passwordHash: await hashPassword(randomBytes(32).toString('hex')) };
      await update(users, { where: { id }, set });
      const sent = transaction(invitations.name).where({ invitedById: id }).select('id');
      await transaction(LINKS).where({ copiedById: id }).orWhereIn('invitationId', sent).delete();
      lines.push(
        `${email} needs a new password, since someone else may have set theirs: cairn user reset ${email}`,
      );
    }

    if (lines.length > 0 && !(await transaction(users.name).where({ access: 'admin' }).first()))
      lines.push('No administrator is left. Make one with cairn user add.');
    return lines;
  };
};
