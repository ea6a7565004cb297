import { linkCategories } from '@cairn/contracts';
import { kindOf, oneOfThese } from '../../core';
import { localLinks } from './links.store';

export const linkKind = kindOf({
  table: localLinks,
  names: ['Local link', 'Local links'],
  titleOf: (row) => row.name,
  fields: {
    name: 'Name',
    url: 'Web address',
    category: oneOfThese('Category', linkCategories),
    description: 'Description',
    phone: 'Phone',
  },
  text: { whole: { url: () => 'https://redacted.invalid/' } },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/local-links/:id', { params: { id }, body }),
});
