import {
  alreadySetUp,
  ApiError,
  fullName,
  type AccountChanges,
  type NewPerson,
  type Paging,
} from '@cairn/contracts';
import {
  countRows,
  firstOrThrow,
  paginate,
  type Caller,
  type Database,
  type SignedInCaller,
  type Writer,
} from '@cairn/runtime';
import { notifyBoard } from '../notices/notices.store';
import { writeAsMember, withAccountsLock, users, type UserRow } from '../../core/tables';
import { addAccount, changeAccount } from './accounts.changes';
import { hashPassword } from './passwords';

type NewAccount = NewPerson & { password: string };

/** Hashing is slow, so it happens before the lock is taken. */
const withPasswordHash = async ({ password, ...fields }: NewAccount) => ({
  ...fields,
  passwordHash: await hashPassword(password),
});

export function createAccountStore(database: Database) {
  const visible = (from = database) => from<UserRow>(users.name);
  const oldestFirst = () => visible().orderBy(['createdAt', 'id']);

  return {
    count: () => countRows(visible()),

    all: oldestFirst,

    list: (paging: Paging) => paginate<UserRow>(oldestFirst(), paging),

    get: (id: string) => firstOrThrow(users, visible().where({ id })),

    findByEmail: (email: string) => visible().where({ email }).first(),

    async createFirst(caller: Caller, account: NewAccount) {
      const fields = await withPasswordHash(account);
      return withAccountsLock(database, caller, async (writer) => {
        if (await visible(writer.transaction).first()) throw alreadySetUp();
        return writer.create(users, fields);
      });
    },

    async create(caller: Caller, account: NewAccount) {
      const fields = await withPasswordHash(account);
      const byName = caller.actor && fullName(caller.actor);
      return writeAsMember(database, caller, (writer) =>
        addAccount(writer, fields, { change: 'added', byName }),
      );
    },

    async update(caller: Caller, id: string, { password, updatedAt, ...fields }: AccountChanges) {
      const passwordHash = password && (await hashPassword(password));
      const change = (writer: Writer) =>
        changeAccount(writer, id, { ...fields, passwordHash }, { by: caller.actor, seenAt: updatedAt });
      return writeAsMember(database, caller, change, id === caller.actor?.id ? 'own-account' : 'accounts');
    },

    /** The caller is an administrator and cannot remove themselves, so one always remains. */
    remove: (caller: SignedInCaller, id: string) =>
      writeAsMember(database, caller, async (writer) => {
        if (id === caller.actor.id) {
          throw new ApiError(409, 'You cannot remove your own account. Ask another administrator to do it.');
        }
        const row = await writer.lock(users, { id });
        await notifyBoard(writer, row, { change: 'removed', byName: fullName(caller.actor) });
        // Their links and the invitations that they made go too, or those would be a way back in.
        await writer.erase(users, { id });
      }),
  };
}
