import type { Database } from '@cairn/runtime';

type Options = Parameters<Database['transactionProvider']>[0];

/** When a rollback fails too, knex reports only that. This throws the failure that came first. */
export async function inTransaction<Result>(
  database: Database,
  work: (transaction: Database) => Promise<Result>,
  options?: Options,
) {
  let working: Promise<Result> | undefined;
  try {
    return await database.transaction((transaction) => (working = work(transaction)), options);
  } catch (error) {
    await working;
    throw error;
  }
}
