import { fullName, type Access } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { NOTICES, users, type UserRow } from '../../core/tables';
import type { SecondStepChange } from './second-step.mail';

export interface Cause {
  /**
   * 'joined' means accepted an invitation. The last two tell an inviter how a password change affected an invitation.
   */
  change:
    | 'added'
    | 'joined'
    | 'removed'
    | 'email'
    | 'password'
    | 'access'
    | 'second-step-cleared'
    | SecondStepChange
    | 'invitation-kept'
    | 'invitation-ended';
  /** Who did it, or who invited them. Absent for the `cairn` command. */
  byName?: string | null;
}

/** Copies the names, since the account may be deleted. The row is kept until it is mailed. */
export interface NoticeRow extends Cause {
  id: string;
  createdAt: string;
  toName: string;
  toAddress: string;
  name: string;
  email: string;
  access: Access;
}

type Person = Pick<UserRow, 'firstName' | 'lastName' | 'email' | 'access'>;

/** One notice and one job for each reader, so that a failing address holds up nobody else's mail. */
export async function queueNotices(
  { transaction, emit }: Writer,
  readers: Person[],
  about: Person,
  cause: Cause,
) {
  const notices = readers.map((reader) => ({
    ...cause,
    toName: fullName(reader),
    toAddress: reader.email,
    name: fullName(about),
    email: about.email,
    access: about.access,
  }));
  for (const { id } of await transaction<NoticeRow>(NOTICES).insert(notices, ['id'])) {
    await emit('account-notice.mail', id);
  }
}

/** Tells the administrators, and the account itself. */
export async function notifyBoard(writer: Writer, about: UserRow, cause: Cause) {
  const readers = writer
    .transaction<UserRow>(users.name)
    .where({ access: 'admin' })
    .orWhere({ id: about.id });
  await queueNotices(writer, await readers, about, cause);
}
