import { mailStates, type MailState, type MailingProgress } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { deliveriesOf, type MailingRow } from './mailings.store';

const REASONS_SHOWN = 3;

interface Tally {
  state: MailState;
  refusal: string | null;
  isAddressWrong: boolean;
  count: number;
}

const sumOf = (tallies: Tally[]) => tallies.reduce((sum, { count }) => sum + count, 0);

async function troubleOf(database: Database, mailingId: string) {
  const job = await database('runtime.outbox')
    .whereNull('finishedAt')
    .whereNotNull('lastError')
    .whereIn('recordId', deliveriesOf(database, mailingId).where({ state: 'waiting' }).select('id'))
    .first<{ lastError: string } | undefined>('lastError');
  return job?.lastError ?? null;
}

export async function progressOf(
  database: Database,
  { id, createdAt }: MailingRow,
): Promise<MailingProgress> {
  const columns = ['state', 'refusal', 'isAddressWrong'];
  const tallies = await deliveriesOf(database, id)
    .count()
    .groupBy(columns)
    .orderByRaw('count(*) desc, refusal')
    .select<Tally[]>(columns);
  const inState = (wanted: string) => tallies.filter(({ state }) => state === wanted);
  const counts = Object.fromEntries(
    Object.keys(mailStates).map((state) => [state, sumOf(inState(state))]),
  ) as MailingProgress['counts'];
  return {
    id,
    createdAt,
    counts,
    trouble: counts.waiting > 0 ? await troubleOf(database, id) : null,
    refusals: inState('refused')
      .slice(0, REASONS_SHOWN)
      .map(({ refusal, count }) => ({ reason: refusal ?? '', count })),
    mayRetry: sumOf(inState('refused').filter(({ isAddressWrong }) => !isAddressWrong)),
  };
}
