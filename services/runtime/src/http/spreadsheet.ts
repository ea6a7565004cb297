import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';
import { formatDisposition } from './disposition';

/** Each column's heading, and how to fill its cell from a record. */
export type Columns<Item> = Record<string, (item: Item) => string | number | null>;

const ROWS_AT_A_TIME = 500;
const OPTIONS = {
  // A cell that would run as a formula gets an apostrophe in front, which makes it text.
  escape_formulas: true,
  record_delimiter: 'windows',
  // Some spreadsheets split on these as well as on commas.
  quoted_match: /[;\t\r\n]/,
} as const;

/** A CSV file that is safe to open in a spreadsheet. The BOM tells Excel that it is UTF-8. */
async function* formatRows<Item>(columns: Columns<Item>, items: Item[]) {
  const cells = Object.values(columns);
  yield stringify([Object.keys(columns)], { ...OPTIONS, bom: true });
  for (let from = 0; from < items.length; from += ROWS_AT_A_TIME) {
    const rows = items.slice(from, from + ROWS_AT_A_TIME).map((item) => cells.map((cell) => cell(item)));
    yield stringify(rows, OPTIONS);
    await yieldToEventLoop();
  }
}

// Not `text`, which would drop the BOM.
export const writeSpreadsheet = async <Item>(columns: Columns<Item>, items: Item[]) =>
  (await buffer(formatRows(columns, items))).toString();

/** Responds to a streaming route with the download `name`.csv. */
export async function sendSpreadsheet<Item>(
  response: Response,
  name: string,
  columns: Columns<NoInfer<Item>>,
  items: Item[],
) {
  response.set({
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': formatDisposition('attachment', `${name}.csv`),
    'Cache-Control': 'private, no-store',
  });
  // The gateway waits only so long for an answer to begin.
  await pipeline(formatRows(columns, items), response);
}
