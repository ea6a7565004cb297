import { carryOverLeavers, carryOverRedactions } from '@cairn/content/jobs';
import { carryOverAccounts } from '@cairn/identity/jobs';
import { migrate, describeError, write, type CarryOver, type Database, type Schema } from '@cairn/runtime';
import { listSchemas } from './catalogue';

/** Each by what comes undone without it. */
const CARRIED: Record<string, CarryOver> = {
  'Residents who unsubscribed since may be subscribed again': carryOverLeavers,
  'Redactions made since are undone': carryOverRedactions,
  'Accounts that were removed since, and old passwords, are back': carryOverAccounts,
};

/**
 * Reads what must outlast the site that is being replaced, and answers the step that applies it.
 * That site may be damaged, which is when a restore is needed most, so each read has its own savepoint.
 */
export async function readCarriedOver(transaction: Database, schemas: Schema[]) {
  if ((await listSchemas(transaction)).length === 0) return () => Promise.resolve([]);
  // One that cannot be migrated, as after a newer version, may be readable all the same.
  await migrate(transaction, schemas).catch(() => undefined);
  const steps: Awaited<ReturnType<CarryOver>>[] = [];
  const warnings: string[] = [];
  for (const [loss, read] of Object.entries(CARRIED)) {
    await transaction.transaction(read).then(
      (step) => steps.push(step),
      (error: unknown) =>
        warnings.push(`${loss}, because the replaced site could not be read: ${describeError(error)}.`),
    );
  }

  return () =>
    write(transaction, {}, async (writer) => {
      const lines = [];
      for (const step of steps) lines.push(...(await step(writer)));
      return [...lines, ...warnings];
    });
}
