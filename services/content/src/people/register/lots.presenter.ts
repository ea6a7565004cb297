import type { Lot, LotPerson } from '@cairn/contracts';
import type { LotRow } from '../lots/lots.table';

export function presentLot(row: LotRow, people: (LotPerson & { lotId: string })[]): Lot {
  return {
    id: row.id,
    number: row.number,
    parcel: row.parcel,
    address: row.address,
    neighbourhood: row.neighbourhood,
    weight: row.weight,
    balance: row.balance,
    balanceOn: row.balanceOn,
    people: people.map(({ lotId, ...person }) => person),
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
