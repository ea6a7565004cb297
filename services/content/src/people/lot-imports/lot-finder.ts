import { groupBy } from '@cairn/runtime';
import type { FileRow } from '../../core';
import { isSamePlace, parseAddress, toDoorKey, toStreet, toStreetKey } from '../lots/address-keys';
import type { LotRow } from '../lots/lots.table';
import type { Replaced } from '../lots/replaced-details';
import { cleanCell, joinFilled, normalizeWords } from '../subscriber-imports/cells';
import { ROUNDED } from '../subscriber-imports/people';
import type { LotTable } from './open-table';
import { readAddress } from './read-address';
import { isEmpty, quote, RowProblem } from './values';

/** How a file names a lot. */
export interface LotName {
  number: string;
  parcel: string;
  address: string;
}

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
  const tidy = (cell: string) => (isEmpty(cell) || !normalizeWords(cell) ? '' : cell.replace(/\s+/g, ' '));
  const [number = '', major = '', minor] = (['number', 'parcel', 'parcelMinor'] as const).map((column) =>
    tidy(read(one, column)),
  );
  const blocks = (places.block ?? []).map((index) => tidy(cleanCell(one.cells[index])));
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
    number: number && joinFilled('-', ...blocks, number),
    parcel: major && minor ? major.padStart(6, '0') + minor.padStart(4, '0') : major,
    address: readAddress(one.cells, { street, secondLine, city, state, zip }),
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

/** A bookkeeper's customer, or a file's "lot number", may be the street address. */
const toAddress = ({ number, address }: LotName) =>
  address || (/^\d+\w? +\w*\p{L}{2}/u.test(number) ? number : '');

/** The lots that had this name before a merge or a correction. */
function listFormerIds({ number, parcel, address }: LotName, replaced: Replaced) {
  if (number) return replaced.listIds('number', number);
  return parcel ? replaced.listIds('parcel', parcel) : replaced.listIds('address', address);
}

/** Matches each name to at most one lot, strongest evidence first. `names` have distinct keys. */
export function matchLots<Name extends LotName>(names: Name[], stored: LotRow[], replaced?: Replaced) {
  const matches = new Map<Name, LotRow>();
  const unclear = new Set<Name>();
  const taken = new Set<string>();
  const listWaiting = () => names.filter((name) => !matches.has(name));

  function match(name: Name, [lot, another]: LotRow[], allows?: (name: Name, lot: LotRow) => boolean) {
    if (!lot || taken.has(lot.id) || allows?.(name, lot) === false) return;
    if (another) unclear.add(name);
    else {
      matches.set(name, lot);
      taken.add(lot.id);
    }
  }
  /** Returns a function that lists the unmatched lots with a key. */
  function index(toKey: (lot: LotRow) => string) {
    const byKey = groupBy(
      matches.size < names.length ? stored.filter(({ id }) => !taken.has(id)) : [],
      toKey,
    );
    return (key: string) => (key && byKey.get(key)) || [];
  }

  const mayRenumber = (name: Name, lot: LotRow) => !name.number || hasBorrowedNumber(lot);
  const mayShareAddress = (name: Name, lot: LotRow) =>
    (mayRenumber(name, lot) || !name.address) && !(name.parcel && lot.parcel);
  const steps: [(lot: LotName | LotRow) => string, typeof mayRenumber?][] = [
    [({ number }) => number.toLowerCase()],
    [({ number }) => toLooseNumber(number)],
    [({ parcel }) => toParcelKey(parcel), mayRenumber],
    [
      ({ number, address }) => toStreetKey(toAddress({ number, parcel: '', address: address ?? '' })),
      mayShareAddress,
    ],
  ];
  for (const [toKey, allows] of steps) {
    const find = index(toKey);
    for (const name of listWaiting()) match(name, find(toKey(name)), allows);
  }
  // With no comma before the town, only the words tell where the street ends.
  const findAtDoor = index(({ address }) => toDoorKey(parseAddress(address ?? '')));
  for (const name of stored.length > 0 ? listWaiting() : []) {
    const place = parseAddress(toAddress(name));
    const found = findAtDoor(toDoorKey(place)).filter(({ address }) =>
      isSamePlace(place, parseAddress(address ?? '')),
    );
    match(name, found, mayShareAddress);
  }

  const byId = new Map(stored.map((lot) => [lot.id, lot]));
  /** Former names of lots that the file also has under another. */
  const superseded = new Map<Name, LotRow>();
  for (const name of listWaiting()) {
    const found = (replaced ? listFormerIds(name, replaced) : []).flatMap((id) => byId.get(id) ?? []);
    match(name, found);
    if (found[0] && !matches.has(name)) superseded.set(name, found[0]);
  }
  return { matches, superseded, isUnclear: (name: Name) => unclear.has(name) && !matches.has(name) };
}

export const UNCLEAR_LOT = 'More than one lot in the register fits this row. Give its exact lot number';
