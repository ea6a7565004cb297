import { mailStates, type MailingProgress } from '@cairn/contracts';
import { failingJobs, type Database } from '@cairn/runtime';
import { countBatched } from './batches';
import { DELIVERIES, listDeliveries, MAILINGS, type DeliveryRow, type MailingRow } from './mailings.store';

const REASONS_SHOWN = 3;

interface Tally {
  state: DeliveryRow['state'];
  refusal: string | null;
  isAddressWrong: boolean;
  count: number;
}

const sumCounts = (tallies: Tally[]) => tallies.reduce((sum, { count }) => sum + count, 0);

const STALLED = {
  mail: 'No email has gone out for over two minutes',
  phone: 'None has gone out for over two minutes',
};

/** Detects stopped workers or a silent mail server, neither of which makes a job fail. */
async function isStalled(database: Database, { channel }: MailingRow, recordIds: string[]) {
  const cutoff = `now() - interval '2 minutes'`;
  const overdue = database('runtime.outbox')
    .where({ finishedAt: null, gaveUpAt: null })
    .whereRaw(`"recordId" = any(?) and "createdAt" < ${cutoff}`, [recordIds]);
  const ended = database(DELIVERIES)
    .whereIn('mailingId', database(MAILINGS).where({ channel }).select('id'))
    .whereRaw(`"endedAt" > ${cutoff} and state <> 'stopped'`);
  return Boolean(await overdue.first('id')) && !(await ended.first('id'));
}

async function findProblem(database: Database, mailing: MailingRow) {
  const waiting = await listDeliveries(database, mailing.id).where({ state: 'waiting' }).pluck('id');
  const [job] = await failingJobs(database, [mailing.id, ...waiting]).limit(1);
  const stalled = STALLED[mailing.channel === 'mail' ? 'mail' : 'phone'];
  return (
    job?.lastError ?? (mailing.isEmergency && (await isStalled(database, mailing, waiting)) ? stalled : null)
  );
}

export async function getProgress(database: Database, mailing: MailingRow): Promise<MailingProgress> {
  const { id, channel, createdAt } = mailing;
  // Counted first, so that a batch which is released meanwhile is not missed.
  const waiting = await countBatched(database, id, 'waiting');
  const stopped = await countBatched(database, id, 'stopped');
  const columns = ['state', 'refusal', 'isAddressWrong'];
  const tallies = await listDeliveries(database, id)
    .count()
    .groupBy(columns)
    .orderByRaw('count(*) desc, refusal')
    .select<Tally[]>(columns);
  const inState = (wanted: string) => tallies.filter(({ state }) => state === wanted);
  const counts = Object.fromEntries(
    Object.keys(mailStates).map((state) => [state, sumCounts(inState(state))]),
  ) as MailingProgress['counts'];
  counts.waiting += waiting + sumCounts(inState('sending'));
  counts.stopped += stopped;
  return {
    id,
    channel,
    createdAt,
    counts,
    trouble: counts.waiting > 0 ? await findProblem(database, mailing) : null,
    refusals: inState('refused')
      .slice(0, REASONS_SHOWN)
      .map(({ refusal, count }) => ({ reason: refusal ?? '', count })),
    mayRetry: sumCounts(inState('refused').filter(({ isAddressWrong }) => !isAddressWrong)),
  };
}

/** On each channel, of the failing or stalled mailings about these records, the one with the most people waiting. */
export async function listHeldMailings(database: Database, recordIds: string[]) {
  const mailings = await database<MailingRow>(MAILINGS).whereIn('recordId', recordIds).orderBy('channel');
  const progress = await Promise.all(mailings.map((mailing) => getProgress(database, mailing)));
  return progress
    .flatMap(({ channel, counts: { waiting }, trouble }) =>
      trouble ? { channel, waiting, reason: trouble } : [],
    )
    .sort((a, b) => b.waiting - a.waiting)
    .filter(({ channel }, index, all) => all.findIndex((one) => one.channel === channel) === index);
}
