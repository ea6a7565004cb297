import {
  carryOverBounceMailbox,
  carryOverLeavers,
  carryOverRedactions,
  carryOverWithdrawals,
  carryOverOwnerChoices,
  carryOverPhoneLeavers,
  carryOverTextSettings,
} from '@cairn/content/jobs';
import { carryOverOffsite } from '@cairn/documents/jobs';
import { carryOverAccounts, carryOverMailSettings, carryOverSecondSteps } from '@cairn/identity/jobs';
import { migrate, describeError, write, type CarryOver, type Database, type Schema } from '@cairn/runtime';
import { listSchemas } from './catalog';

/** Keyed by the warning to give if the step cannot be read. */
const CARRIED: Record<string, CarryOver> = {
  'Residents who unsubscribed since may be subscribed again': carryOverLeavers,
  'Consents to notice by email that were withdrawn since are back': carryOverWithdrawals,
  'Owners who left the directory since may be listed again, and ended codes may work': carryOverOwnerChoices,
  'Numbers that stopped their alerts since may be signed up again': carryOverPhoneLeavers,
  'Twilio details that were saved since are gone': carryOverTextSettings,
  'Redactions made since are undone': carryOverRedactions,
  // Before the accounts, whose step changes the times that this one compares.
  'Passkeys, authenticator apps and recovery codes are as they were in the backup': carryOverSecondSteps,
  'Accounts that were removed since, and old passwords, are back': carryOverAccounts,
  'Email details that were saved since are gone': carryOverMailSettings,
  'The mailbox for returned email is the one in the backup': carryOverBounceMailbox,
};

/** Only for a site that is restored over itself. */
const CARRIED_IN_PLACE: Record<string, CarryOver> = {
  'The present bucket and recovery key are forgotten': carryOverOffsite,
};

const listAccounts = (database: Database) => database('identity.users').pluck<string[]>('id');

/**
 * Reads what must survive the restore, and returns the step that applies it. The site being replaced may be damaged, so
 * each read has its own savepoint.
 */
export async function readCarriedOver(transaction: Database, schemas: Schema[]) {
  if ((await listSchemas(transaction)).length === 0) return () => Promise.resolve([]);
  // A database that cannot be migrated, such as a newer version's, may still be readable.
  await migrate(transaction, schemas).catch(() => undefined);
  const warnings: string[] = [];
  async function readAll(carried: Record<string, CarryOver>) {
    const steps: Awaited<ReturnType<CarryOver>>[] = [];
    for (const [loss, read] of Object.entries(carried)) {
      await transaction.transaction(read).then(
        (step) => steps.push(step),
        (error: unknown) =>
          warnings.push(`${loss}, because the replaced site could not be read: ${describeError(error)}.`),
      );
    }
    return steps;
  }
  const [steps, stepsInPlace] = [await readAll(CARRIED), await readAll(CARRIED_IN_PLACE)];
  const accountIds = await transaction.transaction(listAccounts).catch((): string[] => []);

  return () =>
    write(transaction, {}, async (writer) => {
      const isSameSite = (await listAccounts(writer.transaction)).some((id) => accountIds.includes(id));
      const lines = [];
      for (const step of [...steps, ...(isSameSite ? stepsInPlace : [])]) lines.push(...(await step(writer)));
      return [...lines, ...warnings];
    });
}
