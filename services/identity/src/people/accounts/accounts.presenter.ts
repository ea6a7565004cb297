import { toViewer, type Account, type User } from '@cairn/contracts';
import type { UserRow } from '../../core/tables';

export function presentUser(row: UserRow): User {
  return {
    id: row.id,
    email: row.email,
    firstName: row.firstName,
    lastName: row.lastName,
    role: row.role,
    access: row.access,
    permissions: [...toViewer(row).permissions],
    profileImageUrl: row.profileImageUrl,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export function presentAccount(row: UserRow): Account {
  return { credentialVersion: row.credentialVersion, user: presentUser(row) };
}
