import { fullName } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { NOTICES, users, type UserRow } from '../tables';

export interface Cause {
  /** Someone who has 'joined' accepted an invitation. The last two name what was changed. */
  change: 'added' | 'joined' | 'removed' | 'email' | 'password';
  /** Who did it, or who invited them. Nobody means the `cairn` command. */
  byName?: string | null;
}

/** It holds its own names, since an account that it speaks of may be gone, and lasts until it is mailed. */
export interface NoticeRow extends Cause {
  id: string;
  createdAt: string;
  toName: string;
  toAddress: string;
  name: string;
  email: string;
}

/** One notice and one job for each account, so that a failing address holds up nobody else's mail. */
export async function tellBoard({ transaction, emit }: Writer, about: UserRow, cause: Cause) {
  const notices = (await transaction<UserRow>(users.name)).map((reader) => ({
    ...cause,
    toName: fullName(reader),
    toAddress: reader.email,
    name: fullName(about),
    email: about.email,
  }));
  for (const { id } of await transaction<NoticeRow>(NOTICES).insert(notices, ['id'])) {
    await emit('account-notice.mail', id);
  }
}
