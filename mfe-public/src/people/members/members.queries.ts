import { termYears, type BoardMember } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

function toProfile(member: BoardMember) {
  const { id, name, position, bio, profileImageUrl, canContact } = member;
  return { id, name, position, bio, profileImageUrl, canContact, term: termYears(member) };
}
export type Profile = ReturnType<typeof toProfile>;

/** Someone who is signed in is also sent the inactive members, and should see the page as residents do. */
export const boardQuery = apiQuery(['board'], async (api) =>
  (await api('GET /api/board-members')).items.filter(({ isActive }) => isActive).map(toProfile),
);
