import type { Account } from '@cairn/contracts';
import type { UserRow } from './accounts.store';

export function presentAccount(row: UserRow): Account {
  return {
    credentialVersion: row.credentialVersion,
    user: {
      id: row.id,
      email: row.email,
      firstName: row.firstName,
      lastName: row.lastName,
      role: row.role,
      profileImageUrl: row.profileImageUrl,
      createdAt: row.createdAt,
      updatedAt: row.updatedAt,
    },
  };
}
