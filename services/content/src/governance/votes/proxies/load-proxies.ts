import { groupBy, type Database } from '@cairn/runtime';
import { selectOwners, type RollOwner } from '../roll/roll';
import { allVotes, type VoteRow } from '../roll/votes.table';
import { proxies, type ProxyRow } from './proxy-states';

const byLot = <Row extends { lotId: string }>(rows: Row[]) => groupBy(rows, ({ lotId }) => lotId);
const toKeys = (owners: RollOwner[] = []) => String(owners.map(({ key }) => key).sort());

/**
 * Each lot's proxies. A proxy is for a meeting, so a lot with none in this vote has those that the same owners gave in
 * another of its votes. Directions fit only their own vote, so elsewhere such a proxy is for quorum only.
 */
export async function loadProxies(
  database: Database,
  vote: VoteRow,
  only: ReturnType<Database['raw']>,
  owners: Map<string, RollOwner[]>,
) {
  const select = (voteId: string) =>
    database<ProxyRow>(proxies.name).where({ voteId }).where(only).orderBy(['datedOn', 'createdAt', 'id']);
  const found = byLot(await select(vote.id));
  if (!vote.eventId || !vote.allowsProxies) return found;

  const others = await allVotes(database)
    .whereNot({ id: vote.id })
    .where({ mostProxies: vote.mostProxies })
    .whereRaw('array["eventId", "adjournedFromId"] && array[?, ?]::text[]', [
      vote.eventId,
      vote.adjournedFromId,
    ])
    .orderBy('openedAt', 'desc');
  for (const other of others) {
    const given = (await select(other.id)).filter(
      ({ createdAt }) => !vote.closedAt || createdAt <= vote.closedAt,
    );
    if (given.length === 0) continue;
    const givers = byLot(await selectOwners(database, other).where(only));
    for (const [lotId, rows] of byLot(given))
      if (!found.has(lotId) && toKeys(givers.get(lotId)) === toKeys(owners.get(lotId)))
        found.set(
          lotId,
          rows.map((row) => (row.kind === 'directed' ? { ...row, kind: 'quorum', answers: null } : row)),
        );
  }
  return found;
}
