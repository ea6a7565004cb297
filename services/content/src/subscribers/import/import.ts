import { ApiError, type ListReport } from '@cairn/contracts';
import {
  inBatches,
  isDuplicate,
  write,
  type Caller,
  type Database,
  type Revision,
  type Writer,
} from '@cairn/runtime';
import { subscribers, type SubscriberRow } from '../subscribers.table';
import { merge } from './merge';
import { readList } from './read-list';

const overtaken = () =>
  new ApiError(409, 'The list changed during the import, so nothing was imported. Please try again');

/** Locks only the rows that change, so residents can come and go meanwhile. None of that is overwritten. */
async function save({ transaction, saveAll }: Writer, revisions: Revision<SubscriberRow>[]) {
  await inBatches(
    revisions.flatMap(({ before }) => before ?? []),
    async (rows) => {
      const seenAt = new Map(rows.map(({ id, updatedAt }) => [id, updatedAt]));
      const now = await transaction<SubscriberRow>(subscribers.name)
        .whereRaw('id = any(?)', [[...seenAt.keys()]])
        .forNoKeyUpdate()
        .select('id', 'updatedAt');
      if (now.filter(({ id, updatedAt }) => seenAt.get(id) === updatedAt).length < rows.length)
        throw overtaken();
    },
  );
  await saveAll(subscribers, revisions).catch((error: unknown) => {
    throw isDuplicate(error) ? overtaken() : error;
  });
}

/** People with no email have nothing unique, so two imports at once could add them twice. */
async function refuseSecondImport({ transaction }: Writer) {
  const { rows } = await transaction.raw<{ rows: [{ isFree: boolean }] }>(
    `select pg_try_advisory_xact_lock(hashtext('resident import')) as "isFree"`,
  );
  if (!rows[0].isFree)
    throw new ApiError(409, 'Another import is under way. Please try again when it has ended');
}

/** Imports every row that can be read, or none. A dry run answers the same report and changes nothing. */
export async function importList(
  database: Database,
  caller: Caller,
  bytes: Buffer,
  dryRun = false,
): Promise<ListReport> {
  const file = await readList(bytes);
  const { revisions, skipped } = await write(database, caller, async (writer) => {
    // Comparing long lists on a busy machine is not a frozen process.
    await writer.transaction.raw(`set local idle_in_transaction_session_timeout = '2min'`);
    if (!dryRun) await refuseSecondImport(writer);
    const list = await writer.transaction<SubscriberRow>(subscribers.name).orderBy('id');
    const plan = await merge(file.people, list);
    if (!dryRun) await save(writer, plan.revisions);
    return plan;
  });
  const updated = revisions.filter(({ before }) => before).length;
  return {
    added: revisions.length - updated,
    updated,
    skipped: [...file.skipped, ...skipped].sort((one, other) => one.row - other.row),
  };
}
