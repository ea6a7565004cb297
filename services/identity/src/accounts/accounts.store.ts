import { alreadySetUp, type User } from '@cairn/contracts';
import {
  countOf,
  oneOf,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';

export type UserRow = User & StoredRow & { passwordHash: string; credentialVersion: number };

const users: Table<UserRow> = {
  name: 'identity.users',
  kind: 'user',
  notFound: 'Account not found',
  isPublic: () => false,
  holdsPersonalDetails: true,
};

export function createAccountStore(database: Database) {
  const visible = (from = database) => from<UserRow>(users.name).whereNull('deletedAt');

  return {
    count: () => countOf(visible()),

    all: () => visible().orderBy(['createdAt', 'id']),

    get: (id: string) => oneOf(users, visible().where({ id })),

    findByEmail: (email: string) => visible().where({ email }).first(),

    createFirst: (caller: Caller, fields: Partial<UserRow>) =>
      write(database, caller, async (writer) => {
        // Two people may send the set-up form at the same moment.
        await writer.transaction.raw('lock table ?? in exclusive mode', [users.name]);
        if (await visible(writer.transaction).first()) throw alreadySetUp();
        return writer.create(users, fields);
      }),
  };
}
