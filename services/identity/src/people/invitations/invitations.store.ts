import { mapPage, type Invitation, type NewPerson, type Paging } from '@cairn/contracts';
import { cancelJobs, failingJobs, paginate, type Database, type SignedInCaller } from '@cairn/runtime';
import { emailConflict, refuseTakenEmail } from '../accounts/accounts.changes';
import { issueLink, workingLinks } from '../../core/link-tokens';
import {
  writeAsMember,
  withAccountsLock,
  invitations,
  users,
  type InvitationRow,
  type UserRow,
} from '../../core/tables';

export type ListedInvitation = InvitationRow & Pick<Invitation, 'expiresAt'>;

export function createInvitationStore(database: Database, publicUrl: string) {
  const pending = (from = database) => from<InvitationRow>(invitations.name);

  return {
    async list(paging: Paging) {
      const lastExpiry = workingLinks(database).max('expiresAt').whereRaw('"invitationId" = invitations.id');
      const query = pending().select('*', lastExpiry.as('expiresAt')).orderBy(['createdAt', 'id']);
      const page = await paginate<ListedInvitation>(query, paging);
      const failing = await failingJobs(
        database,
        page.items.map(({ id }) => id),
      );
      return mapPage(page, (row): ListedInvitation =>
        failing.some(({ recordId }) => recordId === row.id) ? { ...row, delivery: 'delayed' } : row,
      );
    },

    create: (caller: SignedInCaller, person: NewPerson, byMail: boolean) =>
      writeAsMember(database, caller, async (writer) => {
        await refuseTakenEmail(writer, person.email);
        if (await pending(writer.transaction).where({ email: person.email }).first()) {
          throw emailConflict('This email has already been invited. You can send that invitation again.');
        }
        const delivery = byMail ? 'sending' : null;
        const row = await writer.create(invitations, { ...person, delivery, invitedById: caller.actor.id });
        if (byMail) await writer.emit('invitation.mail', row.id);
        return row;
      }),

    mailAgain: (caller: SignedInCaller, id: string) =>
      writeAsMember(database, caller, async (writer) => {
        await writer.lock(invitations, { id });
        await cancelJobs(writer.transaction, id);
        await writer.update(invitations, { where: { id }, set: { delivery: 'sending' } });
        await writer.emit('invitation.mail', id);
      }),

    linkToCopy: (caller: SignedInCaller, id: string) =>
      writeAsMember(database, caller, async (writer) => {
        // No field changes, but history should say who took a link.
        await writer.update(invitations, { where: { id }, set: {} });
        return issueLink(writer.transaction, publicUrl, { invitationId: id, copiedById: caller.actor.id });
      }),

    withdraw: (caller: SignedInCaller, id: string) =>
      writeAsMember(database, caller, (writer) => writer.erase(invitations, { id })),

    /** Undefined once the invitation has been mailed, accepted or withdrawn. */
    linkToMail: (id: string | null) =>
      withAccountsLock(database, {}, async ({ transaction }) => {
        const invitation = await pending(transaction).where('id', id).where({ delivery: 'sending' }).first();
        if (!invitation) return undefined;
        const inviter = (await transaction(users.name)
          .where({ id: invitation.invitedById })
          .first()) as UserRow;
        const url = await issueLink(transaction, publicUrl, { invitationId: invitation.id });
        return { invitation, inviter, url };
      }),

    noteDelivery: (id: string, delivery: Invitation['delivery']) =>
      pending().where({ id }).update({ delivery }),
  };
}
