import type { Database } from '@cairn/runtime';
import type { Outcome } from './channel';
import { DELIVERIES, type DeliveryRow } from './mailings.store';

/** Records how a delivery ended, if it is still in one of these states. Returns whether it was. */
export async function endDelivery(
  database: Database,
  id: string,
  outcome: Outcome,
  from: DeliveryRow['state'][],
) {
  const refusal = outcome.state === 'refused' && {
    refusal: outcome.reason,
    isAddressWrong: outcome.isAddressWrong,
  };
  const changed = await database(DELIVERIES)
    .where({ id })
    .whereIn('state', from)
    .update({ state: outcome.state, ...refusal, endedAt: database.fn.now() });
  return changed > 0;
}

/**
 * For a provider that cannot recognize a repeat. The attempt is recorded first, so a job that finds it after a crash
 * sends nothing. `send` may throw only if nothing can have gone.
 */
export async function sendAtMostOnce(database: Database, id: string, send: () => Promise<Outcome>) {
  const move = (from: DeliveryRow['state'][], state: DeliveryRow['state']) =>
    database(DELIVERIES).where({ id }).whereIn('state', from).update({ state });
  if (!(await move(['waiting'], 'sending'))) return undefined;
  try {
    return await send();
  } catch (error) {
    await move(['sending'], 'waiting');
    throw error;
  }
}
