import { groupBy, writeSpreadsheet } from '@cairn/runtime';
import { toFileName } from './html';
import type { PublicRecord } from './public-record';

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A record inside a record gets columns of its own. */
const listCells = (row: object, prefix = ''): [string, unknown][] =>
  Object.entries(row).flatMap(([name, value]) =>
    isRecord(value) ? listCells(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );

function formatCell(value: unknown) {
  if (value == null || (Array.isArray(value) && value.length === 0)) return '';
  return typeof value === 'string' || typeof value === 'number' ? value : JSON.stringify(value);
}

export function toSpreadsheet(records: object[]) {
  const rows = records.map((record) => new Map(listCells(record)));
  const names = new Set(rows.flatMap((row) => [...row.keys()]));
  const columns = [...names].map(
    (name) => [name, (row: Map<string, unknown>) => formatCell(row.get(name))] as const,
  );
  return writeSpreadsheet(Object.fromEntries(columns), rows);
}

/** Each table that has rows, under the name that a reader would look for. */
export function listTables({ lists, files }: PublicRecord) {
  const parts = lists
    .flatMap(({ records }) => records)
    .flatMap(({ tables, file }) =>
      Object.entries(tables).map(([title, rows]) => ({
        title,
        rows: file ? rows.map((row) => ({ ...row, file: files.get(file.key)?.path ?? null })) : rows,
      })),
    );
  return [...groupBy(parts, ({ title }) => title)]
    .map(([title, own]) => ({
      title,
      rows: own.flatMap(({ rows }) => rows),
      path: `data/${toFileName(title)}`,
    }))
    .filter(({ rows }) => rows.length > 0);
}
