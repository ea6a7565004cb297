import { ApiError, type Voter } from '@cairn/contracts';
import { inBatches, type Caller, type Database } from '@cairn/runtime';
import { hashCode, makeCode } from '../../../people';
import { selectOwners } from './roll';
import { votes, type VoteRow } from './votes.table';

export const KEYS = 'content.vote_keys';

/**
 * Makes a code for each group of owners, with which they can take part in this vote and do nothing else. So a seller
 * who is on the roll can still vote. One that is mailed ends when that `email` is no longer theirs.
 */
export async function issueVoteKeys(
  database: Database,
  voteId: string,
  groups: string[][],
  email?: string | null,
) {
  const codes = groups.map(makeCode);
  const rows = groups.flatMap((ids, index) =>
    [...new Set(ids)].map((subscriberId) => ({
      tokenHash: hashCode(codes[index] ?? ''),
      voteId,
      subscriberId,
      email,
    })),
  );
  await inBatches(rows, (batch) => database(KEYS).insert(batch));
  return codes;
}

export const listKeyHolders = (database: Database, token: string) =>
  database({ key: KEYS })
    .join('content.subscribers as person', 'person.id', 'subscriberId')
    .where({ tokenHash: hashCode(token) })
    .whereRaw('(key.email is null or key.email = person.email)')
    .select<{ voteId: string; subscriberId: string }[]>('voteId', 'subscriberId');

/** The ids of the lots that this caller votes for. To anyone who is no owner, the vote does not exist. */
export async function listVoterLotIds(
  database: Database,
  caller: Caller,
  vote: VoteRow,
  { token }: Pick<Voter, 'token'>,
) {
  const holders = token ? await listKeyHolders(database, token).where({ voteId: vote.id }) : [];
  const ids = token ? holders.map(({ subscriberId }) => subscriberId) : (caller.ownerIds ?? []);
  const isReader = ids.length > 0 || (!token && caller.audience === 'board');
  if (!isReader || vote.state === 'draft') throw new ApiError(404, votes.notFound);
  return selectOwners(database, vote).whereIn('subscriberId', ids).distinct().pluck<string[]>('lotId');
}
