import { day, kindOf } from '../../core';
import { pastTerms } from './past-terms.store';

export const pastTermKind = kindOf({
  table: pastTerms,
  names: ['Past term', 'Past terms'],
  titleOf: ({ name, position }) => `${name}, ${position}`,
  fields: { name: 'Name', position: 'Position', termStart: day('Term start'), termEnd: day('Term end') },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/past-terms/:id', { params: { id }, body }),
});
