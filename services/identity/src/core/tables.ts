import { ApiError, can, toViewer, type Invitation, type Permission, type User } from '@cairn/contracts';
import {
  firstOrThrow,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';

export type UserRow = Omit<User, 'permissions' | 'needsSecondStep'> &
  StoredRow & {
    passwordHash: string;
    credentialVersion: number;
    /** Wrong authenticator codes since the last finished sign-in. */
    wrongCodes: number;
    codesRefusedUntil: string | null;
  };
export type InvitationRow = Omit<Invitation, 'expiresAt'> & StoredRow & { invitedById: string };

const personal = { isPublic: () => false, holdsPersonalDetails: true } as const;

export const users: Table<UserRow> = {
  ...personal,
  name: 'identity.users',
  kind: 'user',
  notFound: 'Account not found',
};

export const invitations: Table<InvitationRow> = {
  ...personal,
  name: 'identity.invitations',
  kind: 'invitation',
  notFound: 'Invitation not found',
};

export type Policy = StoredRow & { isRequired: boolean };

/** One row, which says whether every account must have a second step. */
export const signInPolicy: Table<Policy> = {
  ...personal,
  name: 'identity.sign_in_policy',
  kind: 'sign-in-policy',
  notFound: 'Sign-in policy not found',
};

export const getPolicy = (database: Database) => firstOrThrow(signInPolicy, database(signInPolicy.name));

export const METHODS = 'identity.second_step_methods';
export const RECOVERY_CODES = 'identity.recovery_codes';
export const LINKS = 'identity.password_links';
export const LINK_REQUESTS = 'identity.link_requests';
export const NOTICES = 'identity.notices';

/** Serializes account changes, so that a check still holds at commit. */
export function withAccountsLock<Result>(
  database: Database,
  caller: Caller,
  work: (writer: Writer) => Promise<Result>,
) {
  return write(database, caller, async (writer) => {
    await writer.transaction.raw('lock table ?? in exclusive mode', [users.name]);
    return work(writer);
  });
}

/** Also checks that the caller's account was not removed, and did not lose the permission, while waiting for the lock. */
export function writeAsMember<Result>(
  database: Database,
  caller: Caller,
  work: (writer: Writer) => Promise<Result>,
  permission: Permission = 'accounts',
) {
  return withAccountsLock(database, caller, async (writer) => {
    const { actor } = caller;
    if (actor) {
      const row = await writer.transaction<UserRow>(users.name).where({ id: actor.id }).first();
      if (!row) throw new ApiError(401, 'Please sign in to continue');
      if (!can(toViewer(row), permission)) throw new ApiError(403, 'Your account is not allowed to do this');
    }
    return work(writer);
  });
}
