import {
  badInput,
  balanceColumns,
  formatBalance,
  formatDate,
  toLocalDate,
  type LotImportQuery,
} from '@cairn/contracts';
import type { Caller, Database, Revision } from '@cairn/runtime';
import { recordImport, recordImportedRows } from '../../core';
import { lots, type LotRow } from '../lots/lots.table';
import { revise } from '../lots/tie-rules';
import { createQuestions } from '../subscriber-imports/questions';
import { matchLots, toNumber, UNCLEAR_LOT } from './lot-finder';
import { openTable, type LotTable } from './open-table';
import { readLots } from './read-lots';
import { createDateParser, parseBalance, quote, RowProblem } from './values';
import { toReport, withAllLots } from './whole-register';

const NO_BALANCES = 'No column of balances was found. Head it Balance, or say which it is in the preview';

function readBalances(table: LotTable, on?: string) {
  const { read, places } = table;
  const today = toLocalDate(Date.now());
  if (!places.balance) table.refuse(NO_BALANCES);
  if (on && on > today) throw badInput({ on: 'The date of the balances cannot be in the future' });
  if (!on && !places.balanceOn && table.rows.length > 0)
    throw badInput({ on: 'The file has no column of dates, so give the date of the balances' });
  const parseDate = createDateParser(table.rows.map((one) => read(one, 'balanceOn')));

  return readLots(table, (rows, at) => {
    const [first, ...repeats] = rows.map((one) => {
      at(one);
      if (!read(one, 'balance')) throw new RowProblem('There is no balance');
      const balanceOn = parseDate(read(one, 'balanceOn')) ?? on;
      if (!balanceOn || balanceOn > today)
        throw new RowProblem(balanceOn ? 'The date is in the future' : 'There is no date');
      return { ...one, balance: parseBalance(read(one, 'balance')), balanceOn };
    });
    // They may be a seller's and a buyer's, or a running total. Neither adding nor choosing is safe.
    if (!first || repeats.some(({ balance }) => balance !== first.balance))
      throw new RowProblem('This lot has more than one balance in the file');
    return first;
  });
}

const describe = ({ balance, balanceOn }: LotRow) =>
  balance && balanceOn && `${formatBalance(balance)} on ${formatDate(balanceOn)}`;

/** Copies the bookkeeper's balances to lots that are in the register. A newer balance is never replaced. */
export async function importBalances(
  database: Database,
  caller: Caller,
  bytes: Buffer,
  query: LotImportQuery & { on?: string },
) {
  const { dryRun = false, answers, on } = query;
  const ask = createQuestions(answers);
  const table = await openTable(bytes, query, balanceColumns, ask);
  const { lots: given, skipped } = await readBalances(table, on);
  const isWhole = skipped.length === 0;

  return withAllLots(database, caller, dryRun, async (writer, stored) => {
    const { matches, isUnclear } = matchLots(given, stored);
    const balanceSavedAt = new Date().toISOString();
    const revisions: (Required<Revision<LotRow>> & { row: number | null })[] = [];
    for (const one of given) {
      const { row, balance, balanceOn } = one;
      const lot = matches.get(one);
      if (!lot)
        skipped.push({
          row,
          reason: isUnclear(one) ? UNCLEAR_LOT : `${quote(toNumber(one))} is not in the register`,
        });
      else if (lot.balanceOn && lot.balanceOn > balanceOn)
        skipped.push({ row, reason: `Its balance of ${formatDate(lot.balanceOn)} is newer` });
      else if (lot.balance !== balance || lot.balanceOn !== balanceOn)
        revisions.push({ row, ...revise(lot, { balance, balanceOn, balanceSavedAt }) });
    }

    // Reports often leave out whoever is paid up. With a row unread, nobody can tell who is left out.
    const balanceOn = given.reduce((latest, one) => (one.balanceOn > latest ? one.balanceOn : latest), '');
    const listed = new Set([...matches.values()]);
    const absent = stored.filter((lot) => !listed.has(lot) && (lot.balanceOn ?? '') < balanceOn);
    if (absent.length > 0 && isWhole && matches.size === given.length) {
      const text = `The file leaves out ${absent.length === 1 ? 'one lot' : `${absent.length} lots`}. What does that mean?`;
      const answer = ask.choose('absent', text, {
        keep: 'Nothing: leave their balances alone',
        zero: 'They are paid up: set them to $0.00',
      });
      if (answer === 'zero')
        for (const lot of absent)
          revisions.push({ row: null, ...revise(lot, { balance: '0.00', balanceOn, balanceSavedAt }) });
    }

    const changes = revisions.map(({ row, before, after }) => ({
      ...{ row, title: `Lot ${after.number}`, isNew: false, isSale: false },
      fields: [{ label: 'Balance', from: describe(before), to: describe(after) }],
    }));
    const report = toReport({ changes, skipped, notes: [] }, table, ask, dryRun);
    if (dryRun || revisions.length === 0) return report;
    await writer.saveAll(lots, revisions);
    const importId = await recordImport(writer, caller, {
      kind: 'balances',
      added: 0,
      changed: revisions.length,
    });
    await recordImportedRows(writer, importId, lots, revisions);
    return { ...report, importId };
  });
}
