import type { PastTerm } from '@cairn/contracts';
import type { StoredRow, Table } from '@cairn/runtime';

export type PastTermRow = PastTerm & StoredRow;

/** A copy made as a term ends, so that the record outlasts any change to the member. */
export const pastTerms: Table<PastTermRow> = {
  name: 'content.past_terms',
  kind: 'past-term',
  notFound: 'Term not found',
  isPublic: () => true,
};
