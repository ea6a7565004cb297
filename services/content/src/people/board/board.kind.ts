import { blank, day, kindOf, picture, staying, yesOrNo } from '../../core';
import { boardMembers } from './board.store';

export const boardMemberKind = kindOf({
  table: boardMembers,
  names: ['Board member', 'Board members'],
  titleOf: (row) => row.name,
  fields: {
    name: 'Name',
    position: 'Position',
    bio: 'Bio',
    profileImageUrl: picture('Profile image'),
    termStart: day('Term start'),
    termEnd: day('Term end'),
    isActive: yesOrNo('Shown to residents'),
    displayOrder: staying({ label: 'Place in the list', words: String }),
  },
  text: { keys: ['email', 'phone'], whole: { email: blank, phone: blank } },
  savingNote: 'Their email, phone, picture and place in the list stay as they are now.',
  save: (body, { api, current: { id } }) => api('PUT /api/admin/board-members/:id', { params: { id }, body }),
});
