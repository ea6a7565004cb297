import type { BoardMember } from '@cairn/contracts';
import type { Caller } from '@cairn/runtime';
import type { BoardMemberRow } from './board.store';

export function presentBoardMember(row: BoardMemberRow, { actor }: Caller): BoardMember {
  return {
    id: row.id,
    name: row.name,
    position: row.position,
    ...(actor && { email: row.email, phone: row.phone }),
    canContact: Boolean(row.email ?? row.phone),
    bio: row.bio,
    profileImageUrl: row.profileImageUrl,
    termStart: row.termStart,
    termEnd: row.termEnd,
    isActive: row.isActive,
    displayOrder: row.displayOrder,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
