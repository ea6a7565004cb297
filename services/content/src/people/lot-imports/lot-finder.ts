import { groupBy } from '@cairn/runtime';
import type { FileRow } from '../../core';
import type { LotRow } from '../lots/lots.table';
import { formatAddress } from '../subscriber-imports/addresses';
import { joinFilled, normalizeWords } from '../subscriber-imports/cells';
import { ROUNDED } from '../subscriber-imports/people';
import type { LotTable } from './open-table';
import { isEmpty, quote, RowProblem } from './values';

/** How a file names a lot. */
export interface LotName {
  number: string;
  parcel: string;
  address: string;
}

const SHORT_WORDS: Partial<Record<string, string>> = {
  ...{
    avenue: 'ave',
    boulevard: 'blvd',
    circle: 'cir',
    court: 'ct',
    drive: 'dr',
    highway: 'hwy',
    lane: 'ln',
  },
  ...{
    place: 'pl',
    road: 'rd',
    street: 'st',
    terrace: 'ter',
    trail: 'trl',
    north: 'n',
    south: 's',
    east: 'e',
    west: 'w',
  },
};

/** The same for "12 Alder Lane" and "12 ALDER LN.". It ends in a space, so that one can begin with another. */
export const toAddressKey = (address: string | null) =>
  (address ?? '')
    .split(/[\s,]+/)
    .map(normalizeWords)
    .map((word) => word && `${Object.hasOwn(SHORT_WORDS, word) ? SHORT_WORDS[word] : word} `)
    .join('');

const TOWN_LINE = /\n[^\n]*(\d{5}(-\d{4})?|,[^\n]*)$/;
const toStreet = (address: string) => address.replace(TOWN_LINE, '').replaceAll('\n', ' ');
const toStreetKey = (address: string | null) =>
  toAddressKey(toStreet(address ?? '').replace(/,(?!\s*(#|apt|unit)).*/i, ''));

/** Spreadsheets drop leading zeros, and programs differ on dashes. */
export const toParcelKey = (parcel: string | null) => normalizeWords(parcel ?? '').replace(/^0+/, '');

/** The same for "7", "007", "Lot 7" and a program's "7.0". */
const toLooseNumber = (number: string) =>
  number
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(lot|unit)\b|[\s#]|\.0$/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');

export function parseLotName(one: FileRow, { read, places, headings }: LotTable): LotName {
  const [number = '', block, major = '', minor] = (['number', 'block', 'parcel', 'parcelMinor'] as const)
    .map((column) => read(one, column).replace(/\s+/g, ' '))
    .map((cell) => (isEmpty(cell) || !normalizeWords(cell) ? '' : cell));
  const isAlone = headings.length > 1 && one.cells.filter(Boolean).length === 1;
  if (isAlone && /(\p{L}{2,}\W+){2}\p{L}{2}/u.test(number || major))
    throw new RowProblem('This looks like a note, and not a lot');
  const rounded = [number, major].find((cell) => ROUNDED.test(cell));
  if (rounded)
    throw new RowProblem(
      `A spreadsheet has rounded ${quote(rounded)}. Format that column as text, and enter it again`,
    );
  const {
    lotStreet: street,
    lotSecondLine: secondLine,
    lotCity: city,
    lotState: state,
    lotZip: zip,
  } = places;
  const name = {
    number: number && joinFilled('-', block, number),
    parcel: major && minor ? major.padStart(6, '0') + minor.padStart(4, '0') : major,
    address: formatAddress(one.cells, { place: 'property', street, secondLine, city, state, zip }),
  };
  if (places.number ? !name.number : !name.parcel && !name.address)
    throw new RowProblem(
      `There is no ${places.number ? 'lot number' : places.parcel ? 'parcel number' : 'street address'}`,
    );
  return name;
}

/** A file without lot numbers lends its lots their parcel numbers or addresses, until the board gives better. */
export const toNumber = ({ number, parcel, address }: LotName) =>
  number || parcel || toStreet(address).slice(0, 50);

/** The rows of a file that have one key are about one lot. */
export const toLotKey = ({ number, parcel, address }: LotName) =>
  number.toLowerCase() || toParcelKey(parcel) || toStreetKey(address);

export const hasBorrowedNumber = ({ number, parcel, address }: LotRow) =>
  number === parcel || number === toStreet(address ?? '').slice(0, 50);

/** Matches each name to at most one lot, strongest evidence first. `names` have distinct keys. */
export function matchLots<Name extends LotName>(names: Name[], stored: LotRow[]) {
  const mayRenumber = (name: Name, lot: LotRow) => !name.number || hasBorrowedNumber(lot);
  const steps: [(lot: LotName | LotRow) => string, (name: Name, lot: LotRow) => boolean][] = [
    [({ number }) => number.toLowerCase(), () => true],
    [({ number }) => toLooseNumber(number), () => true],
    [({ parcel }) => toParcelKey(parcel), mayRenumber],
    [
      ({ address }) => toStreetKey(address),
      (name, lot) => mayRenumber(name, lot) && !(name.parcel && lot.parcel),
    ],
  ];
  const matches = new Map<Name, LotRow>();
  const unclear = new Set<Name>();
  const taken = new Set<string>();
  for (const [toKey, allows] of steps) {
    const waiting = names.filter((name) => !matches.has(name));
    if (waiting.length === 0) break;
    const byKey = groupBy(
      stored.filter(({ id }) => !taken.has(id)),
      toKey,
    );
    byKey.delete('');
    for (const name of waiting) {
      const [lot, another] = byKey.get(toKey(name)) ?? [];
      if (!lot || taken.has(lot.id) || !allows(name, lot)) continue;
      if (another) unclear.add(name);
      else {
        matches.set(name, lot);
        taken.add(lot.id);
      }
    }
  }
  return { matches, isUnclear: (name: Name) => unclear.has(name) && !matches.has(name) };
}

export const UNCLEAR_LOT = 'More than one lot in the register fits this row. Give its exact lot number';
