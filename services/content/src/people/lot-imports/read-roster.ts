import { IGNORED_COLUMN, lotFields, parseWeight } from '@cairn/contracts';
import { isSamePlace, parseAddress } from '../lots/address-keys';
import { listValues, normalizeWords } from '../subscriber-imports/cells';
import { createRespeller } from '../subscriber-imports/neighbourhoods';
import type { Questions } from '../subscriber-imports/questions';
import { toNumber, toParcelKey, type LotName } from './lot-finder';
import type { LotTable } from './open-table';
import { PO_BOX } from './read-address';
import { readLots, type Remarks } from './read-lots';
import { createPeopleParser, type RosterPerson } from './roster-people';
import { findFraction, isEmpty, quote, RowProblem } from './values';

export interface RosterLot extends LotName {
  row: number;
  neighbourhood?: string;
  weight?: string;
  people: RosterPerson[];
}

/** Not before three digits, where it may separate thousands. */
const DECIMAL_COMMA = /,(?!\d{3}\b)/;

/** More than this is a wrong column, such as the street's name, and not one lot. */
const MAX_PEOPLE = 200;

const ADDRESSES =
  'Some rows have the lot number of an earlier row, and another address. Are they about the same lot?';

const isElsewhere = (one: string, other: string) =>
  one !== other && Boolean(other) && !isSamePlace(parseAddress(one), parseAddress(other));

/** The lots in a file that has a row for each lot, or for each person. */
export async function readRoster(table: LotTable, neighbourhoods: string[], ask: Questions) {
  const respell = createRespeller(neighbourhoods, ask);
  const parsePeople = createPeopleParser(table);
  const notes: Remarks = [];
  const fractions = new Set<string>();
  const namelessRows: number[] = [];
  const spareUnitAt = table.columns.findIndex(
    ({ heading, holds }) => holds === IGNORED_COLUMN && /^unit(number|no)?$/.test(normalizeWords(heading)),
  );

  function readWeight(cell: string, note: (reason: string) => void) {
    const text = cell.replace(DECIMAL_COMMA, '.');
    const fraction = findFraction(text);
    const weight = parseWeight(fraction ?? text);
    if (!weight) throw new RowProblem(`${quote(cell)} is not a voting weight, such as 1, 0.5 or 1/3`);
    if (fraction && !fractions.has(cell)) {
      fractions.add(cell);
      note(`The voting weight ${quote(cell)} is read as ${weight}, wherever the file has it`);
    }
    return weight;
  }

  /** Joining two homes would make strangers each other's co-owners, so it takes the board's word. */
  const isMailingAddress = (address: string) =>
    PO_BOX.test(address) ||
    ask.choose('addresses', ADDRESSES, {
      skip: 'No, or not all: skip those lots',
      mailing: 'Yes: the later address is a mailing address',
    }) === 'mailing';

  const read = await readLots(table, (rows, at) => {
    const [{ row, number }] = rows;
    if (new Set(rows.flatMap(({ cells }) => listValues(cells, [spareUnitAt]).map(normalizeWords))).size > 1)
      throw new RowProblem(
        'This lot has several units. To make each a lot, read Lot as the block and Unit as the number',
      );
    const lot: RosterLot = { row, number, parcel: '', address: '', people: [] };
    for (const one of rows) {
      at(one);
      const note = (reason: string) => notes.push({ row: one.row, reason });
      const [neighbourhood, weightCell] = [table.read(one, 'neighbourhood'), table.read(one, 'weight')];
      const weight = isEmpty(weightCell) ? lot.weight : readWeight(weightCell, note);
      if (weight !== (lot.weight ??= weight))
        throw new RowProblem('An earlier row gives this lot another voting weight');
      lot.parcel ||= one.parcel;
      if (one.parcel && toParcelKey(one.parcel) !== toParcelKey(lot.parcel))
        throw new RowProblem('An earlier row has the same lot number and another parcel number');
      if (!isEmpty(neighbourhood)) lot.neighbourhood ??= respell(neighbourhood, note);
      lot.address ||= one.address;

      const people = parsePeople(one, note);
      if (people.length === 0 && listValues(one.cells, table.places.street).length > 0)
        namelessRows.push(one.row);
      if (isElsewhere(lot.address, one.address)) {
        if (!isMailingAddress(one.address))
          throw new RowProblem(
            `Row ${row} has the same lot at ${quote(lot.address)}. If they are different homes, give each its own number`,
          );
        note(
          `An earlier row gives this lot another address, so ${quote(one.address)} is taken as a mailing address`,
        );
        for (const person of people) person.address ??= one.address.slice(0, 500);
      }
      if (lot.people.push(...people) > MAX_PEOPLE)
        throw new RowProblem(`This lot has more than ${MAX_PEOPLE} people. Check the columns`);
    }
    const { data, error } = lotFields.safeParse({ ...lot, number: toNumber(lot) });
    if (error) throw new RowProblem(error.issues.map(({ message }) => message).join('. '));
    return { ...lot, number: number && data.number, address: data.address ?? '' };
  });
  const [row, ...others] = namelessRows;
  if (row)
    notes.push({
      row,
      reason: `A mailing address belongs to a person, so it is not used where the file names nobody: in this row${others.length > 0 ? ` and ${others.length} more` : ''}`,
    });
  return { ...read, notes };
}
