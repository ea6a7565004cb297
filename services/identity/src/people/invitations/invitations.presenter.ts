import type { Invitation } from '@cairn/contracts';
import type { ListedInvitation } from './invitations.store';

export function presentInvitation(row: ListedInvitation): Invitation {
  const { id, email, firstName, lastName, role, access, delivery, expiresAt, createdAt, updatedAt } = row;
  return { id, email, firstName, lastName, role, access, delivery, expiresAt, createdAt, updatedAt };
}
