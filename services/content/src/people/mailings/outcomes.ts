import { runPrepared, type Database } from '@cairn/runtime';
import type { Outcome } from './channel';
import { DELIVERIES, type DeliveryRow } from './mailings.store';

async function updateFrom(database: Database, id: string, from: DeliveryRow['state'][], values: object) {
  const query = database(DELIVERIES).where({ id }).whereRaw('state = any(?)', [from]).update(values, 'id');
  return (await runPrepared(database, query)).length > 0;
}

/** Records how a delivery ended, if it is still in one of these states. Returns whether it was. */
export function endDelivery(database: Database, id: string, outcome: Outcome, from: DeliveryRow['state'][]) {
  const refusal = outcome.state === 'refused' && {
    refusal: outcome.reason,
    isAddressWrong: outcome.isAddressWrong,
  };
  return updateFrom(database, id, from, { state: outcome.state, ...refusal, endedAt: database.fn.now() });
}

/**
 * For a provider that cannot recognize a repeat. The attempt is recorded first, so a job that finds it after a crash
 * sends nothing. `send` may throw only if nothing can have gone.
 */
export async function sendAtMostOnce(database: Database, id: string, send: () => Promise<Outcome>) {
  if (!(await updateFrom(database, id, ['waiting'], { state: 'sending' }))) return undefined;
  try {
    return await send();
  } catch (error) {
    await updateFrom(database, id, ['sending'], { state: 'waiting' });
    throw error;
  }
}
