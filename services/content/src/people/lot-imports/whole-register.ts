import type { LotReport } from '@cairn/contracts';
import { write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { lots, type LotRow } from '../lots/lots.table';
import { byRow } from '../subscriber-imports/import';
import type { Questions } from '../subscriber-imports/questions';
import { refuseSecondImport } from '../subscriber-imports/whole-list';
import type { LotTable } from './open-table';

/** Every other change to a lot or its ties locks the lot, and so waits. Reading goes on. */
export async function lockRegister(transaction: Database) {
  await refuseSecondImport(transaction);
  await transaction.raw('lock table ?? in exclusive mode', [lots.name]);
}

/** Runs an import, or its preview, in one transaction that is handed every lot. */
export const withAllLots = (
  database: Database,
  caller: Caller,
  isDryRun: boolean,
  work: (writer: Writer, stored: LotRow[]) => Promise<LotReport>,
) =>
  write(database, caller, async (writer) => {
    const { transaction } = writer;
    // Comparing long lists on a busy machine can exceed the usual idle timeout.
    await transaction.raw(`set local idle_in_transaction_session_timeout = '2min'`);
    if (!isDryRun) await lockRegister(transaction);
    return work(
      writer,
      await transaction<LotRow>(lots.name).whereNull('deletedAt').orderBy(['createdAt', 'id']),
    );
  });

type Findings = Pick<LotReport, 'changes' | 'skipped' | 'notes'>;

export function toReport(
  { changes, skipped, notes }: Findings,
  { columns }: LotTable,
  ask: Questions,
  isDryRun: boolean,
): LotReport {
  const added = changes.filter(({ isNew }) => isNew).length;
  return {
    added,
    updated: changes.length - added,
    sold: changes.filter(({ isSale }) => isSale).length,
    unsubscribed: 0,
    skipped: byRow(skipped),
    notes: byRow(notes),
    changes: isDryRun ? byRow(changes) : [],
    questions: isDryRun ? ask.list() : [],
    columns,
    importId: null,
  };
}
