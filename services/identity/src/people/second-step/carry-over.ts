import type { CarryOver } from '@cairn/runtime';
import { getPolicy, METHODS, RECOVERY_CODES, signInPolicy, users, type UserRow } from '../../core/tables';

/** Each account keeps today's second step, so that a restore brings back no lost phone and no used code. */
export const carryOverSecondSteps: CarryOver = async (replaced) => {
  const accounts = await replaced<UserRow>(users.name);
  const policy = await getPolicy(replaced);
  const rowsByTable = new Map<string, { userId: string }[]>();
  for (const table of [METHODS, RECOVERY_CODES]) rowsByTable.set(table, await replaced(table));

  return async ({ transaction }) => {
    for (const { id, updatedAt, hasSecondStep, wrongCodes, codesRefusedUntil } of accounts) {
      const set = { hasSecondStep, wrongCodes, codesRefusedUntil };
      // A backup may be newer than the site that it replaces.
      if ((await transaction(users.name).where({ id }).where('updatedAt', '<=', updatedAt).update(set)) === 0)
        continue;
      await transaction(signInPolicy.name).where('updatedAt', '<', policy.updatedAt).update(policy);
      for (const [table, rows] of rowsByTable) {
        await transaction(table).where({ userId: id }).delete();
        for (const row of rows) if (row.userId === id) await transaction(table).insert(row);
      }
    }
    return [];
  };
};
