import { formatYear } from '../base/time';

export interface Term {
  termStart: string | null;
  termEnd: string | null;
}

/** "2025–2028", once both dates are known. */
export function termYears({ termStart, termEnd }: Term) {
  if (!termStart || !termEnd) return null;
  return [...new Set([termStart, termEnd].map(formatYear))].join('–');
}
