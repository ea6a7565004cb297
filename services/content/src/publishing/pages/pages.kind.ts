import { kindOf, yesOrNo } from '../../core';
import { plainPages, restorePage } from './pages.store';

export const pageKind = kindOf({
  table: plainPages,
  names: ['Page', 'Pages'],
  titleOf: (row) => row.title,
  fields: {
    title: 'Title',
    body: 'Text',
    isPublished: yesOrNo('Published'),
    isInNavigation: yesOrNo('In the menu'),
  },
  text: { keys: ['words', 'slug'], whole: { slug: ({ id }) => `page-${id.slice(0, 8)}` } },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/pages/:id', { params: { id }, body }),
  restore: restorePage,
});
