import { ApiError, fullName, RESET_LINK_HOURS } from '@cairn/contracts';
import { firstOrThrow, waitingMail, write, type Caller, type Database } from '@cairn/runtime';
import { addAccount, changeAccount } from '../accounts/accounts.changes';
import { hashPassword } from '../accounts/passwords';
import {
  withAccountsLock,
  invitations,
  LINK_REQUESTS,
  LINKS,
  users,
  type InvitationRow,
  type UserRow,
} from '../../core/tables';
import { findLink, issueLink, workingLinks } from '../../core/link-tokens';

/** Only valid links count, so anyone over the limit already has one in their mailbox. */
const MAILED_LINKS_AT_ONCE = 3;
/** The same request within this time is a double press or a reload. */
const REPEAT_MINUTES = 2;

async function findLinkOwner(database: Database, token: string): Promise<UserRow | InvitationRow> {
  const link = await findLink(database, token);
  const table = link?.invitationId ? invitations : users;
  const id = link?.invitationId ?? link?.userId;
  const owner = id && (await database<UserRow | InvitationRow>(table.name).where({ id }).first());
  if (!owner) throw new ApiError(404, 'This link has expired or has already been used');
  return owner;
}

export function createLinkStore(database: Database) {
  const requests = (from = database) => from<{ id: string; email: string }>(LINK_REQUESTS);

  return {
    findOwner: (token: string) => findLinkOwner(database, token),

    /** Does the same work for any address. Only the job finds out whether it has an account. */
    request: (caller: Caller, email: string) =>
      write(database, caller, async ({ transaction, emit }) => {
        const [{ id }] = (await requests(transaction).insert({ email }, 'id')) as [{ id: string }];
        await emit('password-link.mail', id);
      }),

    /** Issues a link if the request qualifies. Each retry issues its own, and they count as one. */
    grant: (requestId: string, publicUrl: string) =>
      withAccountsLock(database, {}, async ({ transaction }) => {
        const asked = requests(transaction).select('email').where({ id: requestId });
        const user = await transaction<UserRow>(users.name).whereIn('email', asked).first();
        if (!user) return undefined;
        const others = workingLinks(transaction).where({ userId: user.id }).whereNot({ requestId });
        if ((await others.clone().distinct('requestId')).length >= MAILED_LINKS_AT_ONCE) return undefined;
        const minutesLeft = RESET_LINK_HOURS * 60 - REPEAT_MINUTES;
        if (await others.whereRaw('"expiresAt" > now() + make_interval(mins => ?)', [minutesLeft]).first())
          return undefined;
        return { user, url: await issueLink(transaction, publicUrl, { userId: user.id, requestId }) };
      }),

    forgetRequest: (id: string) => requests().where({ id }).delete(),

    async use(caller: Caller, token: string, password: string) {
      const { id, email, firstName, lastName } = await findLinkOwner(database, token);
      const actor = { id, email, firstName, lastName };
      const passwordHash = await hashPassword(password);
      return withAccountsLock(database, { ...caller, actor }, async (writer) => {
        // Again, since it may have been used while the password was being hashed.
        const owner = await findLinkOwner(writer.transaction, token);
        if (!('invitedById' in owner)) return changeAccount(writer, id, { passwordHash });
        const inviter = await firstOrThrow(
          users,
          writer.transaction(users.name).where({ id: owner.invitedById }),
        );
        const cause = { change: 'joined', byName: fullName(inviter) } as const;
        return addAccount(writer, { ...actor, role: owner.role, access: owner.access, passwordHash }, cause);
      });
    },

    async forgetExpired() {
      await database(LINKS).whereRaw('"expiresAt" <= now()').delete();
      await requests()
        .whereRaw('"createdAt" < now() - make_interval(hours => ?)', [RESET_LINK_HOURS])
        .whereNotExists(waitingMail(database).whereRaw('"recordId" = link_requests.id'))
        .delete();
    },
  };
}
