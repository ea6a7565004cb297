import { toViewer, type Account, type User } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { getPolicy, type Policy, type UserRow } from '../../core/tables';

export function presentUser(row: UserRow, { isRequired }: Policy): User {
  const needsSecondStep = isRequired && !row.hasSecondStep;
  return {
    id: row.id,
    email: row.email,
    firstName: row.firstName,
    lastName: row.lastName,
    role: row.role,
    access: row.access,
    permissions: [...toViewer({ access: row.access, needsSecondStep }).permissions],
    hasSecondStep: row.hasSecondStep,
    needsSecondStep,
    profileImageUrl: row.profileImageUrl,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export async function presentAccount(database: Database, row: UserRow): Promise<Account> {
  return { credentialVersion: row.credentialVersion, user: presentUser(row, await getPolicy(database)) };
}
