import { lotFields, parseWeight } from '@cairn/contracts';
import { createRespeller } from '../subscriber-imports/neighbourhoods';
import type { Questions } from '../subscriber-imports/questions';
import { toAddressKey, toNumber, toParcelKey, type LotName } from './lot-finder';
import type { LotTable } from './open-table';
import { readLots, type Remarks } from './read-lots';
import { createPeopleParser, type RosterPerson } from './roster-people';
import { isEmpty, quote, RowProblem } from './values';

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

/** The lots in a file that has a row for each lot, or for each person. */
export async function readRoster(table: LotTable, neighbourhoods: string[], ask: Questions) {
  const respell = createRespeller(neighbourhoods, ask);
  const parsePeople = createPeopleParser(table);
  const notes: Remarks = [];

  const read = await readLots(table, (rows, at) => {
    const [{ row, number }] = rows;
    const lot: RosterLot = { row, number, parcel: '', address: '', people: [] };
    for (const one of rows) {
      at(one);
      const note = (reason: string) => notes.push({ row: one.row, reason });
      const [neighbourhood, weightCell] = [table.read(one, 'neighbourhood'), table.read(one, 'weight')];
      const weight = isEmpty(weightCell) ? lot.weight : parseWeight(weightCell.replace(DECIMAL_COMMA, '.'));
      if (!isEmpty(weightCell) && !weight)
        throw new RowProblem(`${quote(weightCell)} is not a voting weight, such as 1, 0.5 or 1/3`);
      if (weight !== (lot.weight ??= weight))
        throw new RowProblem('An earlier row gives this lot another voting weight');
      lot.parcel ||= one.parcel;
      if (one.parcel && toParcelKey(one.parcel) !== toParcelKey(lot.parcel))
        throw new RowProblem('An earlier row has the same lot number and another parcel number');
      if (!isEmpty(neighbourhood)) lot.neighbourhood ??= respell(neighbourhood, note);
      lot.address ||= one.address;

      const people = parsePeople(one, note);
      const keys = [toAddressKey(lot.address), toAddressKey(one.address)].sort();
      if (!keys[1]?.startsWith(keys[0] ?? '')) {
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
  return { ...read, notes };
}
