import type { PastTerm } from '@cairn/contracts';
import type { PastTermRow } from './past-terms.store';

export function presentPastTerm(row: PastTermRow): PastTerm {
  const { id, name, position, termStart, termEnd, createdAt, updatedAt } = row;
  return { id, name, position, termStart, termEnd, createdAt, updatedAt };
}
