import { listenToChannel } from './channel';
import type { Database } from './database';
import type { Log } from '../base/log';
import type { Caller } from './table';

const CHANNEL = 'cairn_changes';

/** Response header: the call withdrew public content. */
export const WITHDRAWAL_HEADER = 'x-cairn-withdrawal';

/** 'withdrawn' means that visitors may no longer see something they could. */
type ChangeNotice = 'changed' | 'withdrawn';

/** Postgres sends the notice on commit. Other changes are announced by the trigger on each watched table. */
export async function announceWithdrawal(database: Database, caller: Caller) {
  // Postgres may stop between the commit and the notice, so also store a row and tell the caller.
  await database.raw(
    `with noted as (insert into runtime.withdrawals default values returning id)
      select pg_notify(?, id) from noted`,
    [CHANNEL],
  );
  caller.onWithdrawal?.();
}

export function listenForChanges(url: string, log: Log, onNotice: (notice: ChangeNotice) => void) {
  const knownWithdrawals = new Set<string>();
  function noteWithdrawal(id: string) {
    if (knownWithdrawals.has(id)) return;
    knownWithdrawals.add(id);
    onNotice('withdrawn');
  }

  return listenToChannel(url, CHANNEL, log, {
    onNotify: (payload) => (payload === 'changed' ? onNotice(payload) : noteWithdrawal(payload)),
    async onConnect(client) {
      const { rows } = await client.query<{ id: string }>('select id from runtime.withdrawals');
      for (const { id } of rows) noteWithdrawal(id);
      onNotice('changed');
    },
    onDisconnect: () => onNotice('changed'),
  });
}
