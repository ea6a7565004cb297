import {
  ApiError,
  badInput,
  IGNORED_COLUMN,
  MAX_LIST_ROWS,
  shorten,
  type LotColumn,
  type LotImportQuery,
} from '@cairn/contracts';
import { findTables, type FileRow } from '../../core';
import { cleanCell } from '../subscriber-imports/cells';
import { parsePairs, type Questions } from '../subscriber-imports/questions';
import { mapHeadings, namesLots, NAMING, type Mapping } from './headings';

const MAX_COLUMNS = 200;
const NO_LOT_COLUMN =
  'No column of lot numbers, parcel numbers or street addresses was found. Head one of them Lot, or say which it is in the preview';
const TOTAL = /^((grand|sub) ?)?totals?\b/i;

const countFilled = ({ cells }: FileRow) => cells.filter(Boolean).length;

/** The row that names the most columns. A title such as "Lots" may name one too. */
function detectHeadings(rows: FileRow[]) {
  const layouts = rows.flatMap((one) => {
    const mapping = mapHeadings(one.cells.slice(0, MAX_COLUMNS));
    const score = new Set(mapping.filter(Boolean)).size + countFilled(one) / 1000;
    return namesLots(mapping) ? [{ headings: one.cells, mapping, top: one.row, score }] : [];
  });
  return layouts.sort((one, other) => other.score - one.score)[0];
}

/** For a table whose columns the board must name. A first row with a number or an email in it is not headings. */
function detectAnyTable(rows: FileRow[]) {
  const widest = Math.max(0, ...rows.map(countFilled));
  const first = rows.find((one) => countFilled(one) > widest / 2);
  if (!first) return undefined;
  const isAging = first.cells.some((cell) => /^[01] ?- ?30\b/.test(cell));
  const headings = !isAging && first.cells.some((cell) => /^\d|@/.test(cell)) ? [] : first.cells;
  return {
    headings,
    mapping: mapHeadings(headings),
    top: first.row - Number(headings.length === 0),
    score: widest,
  };
}

function parseCorrections(pairs: string, choices: Partial<Record<LotColumn, string>>) {
  const corrections = new Map<number, LotColumn | undefined>();
  for (const [place, holds] of parsePairs(pairs)) {
    if (!/^\d{1,3}$/.test(place) || (holds !== IGNORED_COLUMN && !Object.hasOwn(choices, holds)))
      throw badInput({
        columns: `columns must be pairs such as 0:number, with one of: ${[...Object.keys(choices), IGNORED_COLUMN].join(', ')}`,
      });
    corrections.set(Number(place), holds === IGNORED_COLUMN ? undefined : (holds as LotColumn));
  }
  return corrections;
}

/** Reads a file's table of lots, with the board's corrections to its columns. A preview may yet lack some. */
export async function openTable(
  bytes: Buffer,
  query: LotImportQuery,
  choices: Partial<Record<LotColumn, string>>,
  ask: Questions,
) {
  const { dryRun = false, columns: pairs = '' } = query;
  const corrections = parseCorrections(pairs, choices);
  let tables = await findTables(bytes, detectHeadings, MAX_LIST_ROWS);
  if (tables.length === 0) tables = await findTables(bytes, detectAnyTable, MAX_LIST_ROWS);
  if (tables.length === 0) throw new ApiError(400, 'The file has no rows');
  const table =
    tables[
      tables.length === 1
        ? 0
        : (ask.whichSheet(
            tables.map(({ name }) => name),
            dryRun,
          ) ?? -1)
    ];
  const { headings = [], mapping: detected = [], top = 0 } = table?.layout ?? {};

  const all: FileRow[] = [];
  let width = headings.length;
  for await (const one of table?.readRows() ?? []) {
    const isRepeatedHeadings =
      headings.length > 0 && one.cells.every((cell, index) => cell === (headings[index] ?? ''));
    if (!isRepeatedHeadings) all.push(one);
    width = Math.max(width, one.cells.length);
  }
  const mapping: Mapping = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => {
    const column = detected[index];
    if (corrections.has(index)) return corrections.get(index);
    // What the board gives to one column, it takes from the one that was guessed.
    return column && column in choices && ![...corrections.values()].includes(column) ? column : undefined;
  });
  const places: Partial<Record<LotColumn, number[]>> = {};
  for (const [index, column] of mapping.entries()) if (column) (places[column] ??= []).push(index);
  const read = ({ cells }: FileRow, column: LotColumn) =>
    places[column]?.map((index) => cleanCell(cells[index])).find(Boolean) ?? '';
  function isTotal(one: FileRow) {
    const names = NAMING.map((column) => read(one, column)).filter(Boolean);
    return (names.length > 0 ? names : one.cells).some((cell) => TOTAL.test(cell));
  }

  const opened = {
    headings,
    places,
    read,
    rows: all.filter((one) => !isTotal(one)),
    skipped: [] as { row: number; reason: string }[],
    columns: mapping.map((holds, index) => ({
      heading: shorten(headings[index] ?? '', 60),
      example: shorten(all.find(({ cells }) => cells[index])?.cells[index] ?? '', 60),
      holds: holds ?? IGNORED_COLUMN,
    })),
    /** A preview goes on without rows, so that the board can name the column. */
    refuse(reason: string) {
      if (!dryRun) throw new ApiError(400, reason);
      if (table && opened.skipped.length === 0) opened.skipped.push({ row: Math.max(top, 1), reason });
      opened.rows = [];
    },
  };
  if (!namesLots(mapping)) opened.refuse(NO_LOT_COLUMN);
  return opened;
}

export type LotTable = Awaited<ReturnType<typeof openTable>>;
