import { formatList } from '@cairn/contracts';
import type { Addressee } from './households';

const MOST_NAMES = 4;
const MOST_LOTS = 20;

const collator = new Intl.Collator('en', { numeric: true });
export const byLotNumber = (one: { lotNumber: string }, other: { lotNumber: string }) =>
  collator.compare(one.lotNumber, other.lotNumber);

function formatFew(items: (string | null)[], most: number) {
  const keys = items.map((item) => item?.toLowerCase());
  const distinct = items.filter(
    (item, index): item is string => Boolean(item) && keys.indexOf(keys[index]) === index,
  );
  return formatList(
    distinct.length > most
      ? [...distinct.slice(0, most - 1), `${distinct.length - most + 1} others`]
      : distinct,
  );
}

/** "Lot 4", or "Lots 4 and 12" */
export function formatLots(entries: { lotNumber: string }[]) {
  const numbers = new Set(
    entries.toSorted(byLotNumber).map(({ lotNumber }) => lotNumber.replace(/^lot\s+/i, '')),
  );
  return `${numbers.size === 1 ? 'Lot' : 'Lots'} ${formatFew([...numbers], MOST_LOTS)}`;
}

/** An address that was typed on one line gets the town on a line of its own. */
const splitLines = (address: string) =>
  address.includes('\n')
    ? address.replace(/\s*\n\s*/g, '\n')
    : address.replace(/,\s*([^,\d]+,?\s+[a-z]{2}\.?,?\s+\d{5}(-?\d{4})?)$/i, '\n$1');

/** What the envelope's window shows. Of a household's spellings of its address, it takes the fullest. */
export function formatAddressBlock(household: Omit<Addressee, 'lotId' | 'ownerId'>[]) {
  const list = (field: 'name' | 'signer') =>
    formatFew(
      household.map((entry) => entry[field]),
      MOST_NAMES,
    );
  const address = household.reduce(
    (best, entry) => (entry.address.length > best.length ? entry.address : best),
    '',
  );
  return [
    list('name') || `Owner of ${formatLots(household)}`,
    list('signer') && `Attn: ${list('signer')}`,
    splitLines(address.trim()),
  ]
    .filter(Boolean)
    .join('\n');
}
