import type { BoardMember, Viewer } from '@cairn/contracts';
import type { BoardMemberRow } from './board.store';

export function presentBoardMember(row: BoardMemberRow, { audience }: Viewer): BoardMember {
  return {
    id: row.id,
    name: row.name,
    position: row.position,
    ...(audience === 'board' && { email: row.email, phone: row.phone }),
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
