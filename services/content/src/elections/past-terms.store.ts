import type { PastTerm } from '@cairn/contracts';
import type { StoredRow, Table } from '@cairn/runtime';
import { day, kindOf } from '../history/kind';

export type PastTermRow = PastTerm & StoredRow;

/** A copy made as a term ends, so that the record outlasts any change to the member. */
export const pastTerms: Table<PastTermRow> = {
  name: 'content.past_terms',
  kind: 'past-term',
  notFound: 'Term not found',
  isPublic: () => true,
};

export const pastTermKind = kindOf({
  table: pastTerms,
  names: ['Past term', 'Past terms'],
  titleOf: ({ name, position }) => `${name}, ${position}`,
  fields: { name: 'Name', position: 'Position', termStart: day('Term start'), termEnd: day('Term end') },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/past-terms/:id', { params: { id }, body }),
});
