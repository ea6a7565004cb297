import { Readable } from 'node:stream';
import { ApiError, MAX_LIST_ROWS, type ListReport } from '@cairn/contracts';
import { decodeText } from '@cairn/runtime/decode-text';
import { CsvError, parse, type Info } from 'csv-parse';
import { yieldToEventLoop } from '../../core';
import { groupAddressColumns } from './addresses';
import { detectLayout, type FileRow, type Layout } from './layout';
import { parsePeople, type Person } from './people';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE = { rows: 100, characters: 200_000 };
const CHUNK_BYTES = 16_384;
/** The first bytes of a zip archive, which .xlsx, .ods and .numbers are, and of an .xls. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

async function* inChunks(text: string) {
  const bytes = Buffer.from(text);
  for (let from = 0; from < bytes.length; from += CHUNK_BYTES) {
    await yieldToEventLoop();
    yield bytes.subarray(from, from + CHUNK_BYTES);
  }
}

/** Yields the non-empty rows. */
async function* parseRows(text: string, delimiter: string, isSample = false): AsyncGenerator<FileRow> {
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    info: true,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    // A sample may end in the middle of a cell.
    ...(isSample && { to: SAMPLE.rows, skip_records_with_error: true }),
  });
  const records = Readable.from(inChunks(text)).pipe(parser);
  let breaksInCells = 0;
  try {
    for await (const { record, info } of records as AsyncIterable<{ record: string[]; info: Info }>) {
      for (const cell of record) if (cell.includes('\n')) breaksInCells += cell.split('\n').length - 1;
      yield { row: info.lines - breaksInCells, cells: record.map((cell) => cell.trim()) };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + parser.info.empty_lines + 1;
    throw new ApiError(400, `A quotation mark near row ${row} is never closed. Remove it, and try again`);
  }
}

async function detectFormat(text: string) {
  let best: (Layout & { separator: string }) | undefined;
  for (const separator of SEPARATORS) {
    const sample: FileRow[] = [];
    for await (const row of parseRows(text.slice(0, SAMPLE.characters), separator, true)) sample.push(row);
    const layout = detectLayout(sample);
    if (layout && layout.score > (best?.score ?? 0)) best = { ...layout, separator };
  }
  if (best) return best;
  throw new ApiError(
    400,
    'No email column was found. Put headings such as Name, Email, Address and Phone above the list',
  );
}

/** The people in a CSV file, and the rows that name nobody. */
export async function readList(bytes: Buffer, neighbourhoods: string[] = []) {
  if (WORKBOOKS.includes(bytes.subarray(0, 4).toString('hex'))) {
    throw new ApiError(400, 'This is a workbook or a zip archive. Open it, and save the list as CSV');
  }
  const text = (await decodeText(bytes)).replaceAll('\0', '');
  if (!text.trim()) throw new ApiError(400, 'The file is empty');
  const { separator, ...layout } = await detectFormat(text);
  const reading = {
    ...layout,
    addresses: groupAddressColumns(layout.headings, layout.columns),
    neighbourhoods,
  };

  const people: Person[] = [];
  const skipped: ListReport['skipped'] = [];
  let count = 0;
  for await (const one of parseRows(text, separator)) {
    if (one.row <= layout.top) continue;
    if ((count += 1) > MAX_LIST_ROWS) {
      throw new ApiError(413, 'The file has more than 50,000 rows. Split it, and import each part');
    }
    for (const found of new Set(parsePeople(one, reading))) {
      if (typeof found === 'string') skipped.push({ row: one.row, reason: found });
      else people.push(found);
    }
    await yieldToEventLoop();
  }
  return { people, skipped };
}
