import type { LotReport } from '@cairn/contracts';
import { groupBy } from '@cairn/runtime';
import { yieldToEventLoop, type FileRow } from '../../core';
import { parseLotName, toLotKey, type LotName } from './lot-finder';
import type { LotTable } from './open-table';
import { RowProblem } from './values';

type NamedRow = FileRow & LotName;
export type Remarks = LotReport['notes'];

/** Reads each lot from its rows. A problem in one skips them all, since half a lot would look like a sale. */
export async function readLots<Lot>(
  table: LotTable,
  parse: (rows: [NamedRow, ...NamedRow[]], at: (row: FileRow) => void) => Lot,
) {
  const skipped: Remarks = [...table.skipped];
  function skip(error: unknown, row: number, others: FileRow[] = []) {
    if (!(error instanceof RowProblem)) throw error;
    skipped.push({ row, reason: error.message });
    for (const other of others)
      if (other.row !== row) skipped.push({ row: other.row, reason: `This is the same lot as row ${row}` });
  }

  const named: NamedRow[] = [];
  for (const one of table.rows) {
    await yieldToEventLoop();
    try {
      named.push({ ...one, ...parseLotName(one, table) });
    } catch (error) {
      skip(error, one.row);
    }
  }
  const lots: Lot[] = [];
  for (const rows of groupBy(named, toLotKey).values() as Iterable<[NamedRow, ...NamedRow[]]>) {
    await yieldToEventLoop();
    let current: FileRow = rows[0];
    try {
      lots.push(parse(rows, (row) => (current = row)));
    } catch (error) {
      skip(error, current.row, rows);
    }
  }
  return { lots, skipped };
}
