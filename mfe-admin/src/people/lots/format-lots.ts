import { formatDate, formatList, type Lot, type LotPerson } from '@cairn/contracts';
import { formatCount } from '../../core/importing/ImportSummary';

export const formatLots = (count: number) => (count === 1 ? '1 lot' : `${formatCount(count)} lots`);

export const toOneLine = (address: string | null) => address?.replaceAll('\n', ', ');

export const formatName = ({ name, email }: LotPerson) => name ?? email ?? 'A deleted resident';

export const listOwners = ({ people }: Lot) => people.filter(({ role }) => role === 'owner');

export const formatNames = (people: LotPerson[]) => formatList(people.map(formatName));

export function formatSpan({ startsOn, endsOn }: LotPerson) {
  if (startsOn && endsOn) return `${formatDate(startsOn)} to ${formatDate(endsOn)}`;
  return startsOn ? `From ${formatDate(startsOn)}` : endsOn && `Until ${formatDate(endsOn)}`;
}
