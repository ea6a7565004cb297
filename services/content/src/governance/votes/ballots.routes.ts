import {
  ApiError,
  badInput,
  toLocalDate,
  formatClosing,
  type ballotRoutes,
  type VoterLots,
} from '@cairn/contracts';
import {
  countRows,
  makeToken,
  paginate,
  sendSpreadsheet,
  write,
  type Caller,
  type Database,
  type Handlers,
  type Runtime,
} from '@cairn/runtime';
import { asOwner, normalizeCode } from '../../people';
import { listBallots } from './ballots/ballot-box';
import { castBallots } from './ballots/cast';
import { listPublished } from './ballots/published-list';
import { readResult } from './ballots/result';
import { readAnswers } from './counting/answers';
import { loadRoll, type LoadedLot } from './proxies/presence';
import { giveProxies, revokeProxies } from './proxies/proxies.store';
import { rollOf, selectOwners } from './roll/roll';
import { listKeyHolders, listVoterLotIds } from './roll/vote-keys';
import {
  allVotes,
  getVote,
  holdVote,
  isTakingBallots,
  requireState,
  votes,
  type VoteRow,
} from './roll/votes.table';
import { presentOutline } from './votes.presenter';

/** Refuses unless these lots are the caller's, and the vote is taking ballots. */
async function admit(transaction: Database, caller: Caller, vote: VoteRow, body: VoterLots) {
  const own = await listVoterLotIds(transaction, caller, vote, body);
  if (!body.lotIds.every((id) => own.includes(id)))
    throw badInput({ lotIds: 'That lot is not yours to vote for' });
  if (isTakingBallots(requireState(vote, 'open', 'closed'))) return vote;
  const end =
    vote.state === 'closed' ? 'This vote has closed' : `Voting online ended ${formatClosing(vote.closesAt)}`;
  throw new ApiError(409, `${end}. What you have just sent came too late, and changes nothing.`);
}

const presentLot = ({ lotId, number, address, weight, excludedBecause, votedAt, way, proxy }: LoadedLot) => ({
  ...{ lotId, number, address, weight, excludedBecause, votedAt, way },
  proxy: proxy ? { holderName: proxy.holderName, kind: proxy.kind, datedOn: proxy.datedOn } : null,
});

/** What owners do. */
export function ballotHandlers({ database }: Runtime): Handlers<keyof typeof ballotRoutes> {
  async function readSealed(vote: VoteRow, receipt?: string | null) {
    if (vote.state !== 'sealed') return { result: null, found: null };
    const result = await readResult(database, vote);
    const { ballots = [] } = receipt ? await listBallots(database, vote) : {};
    return {
      // A teller's correction names a lot.
      result: { ...result, entries: result.entries.filter(({ kind }) => kind !== 'correction') },
      found:
        ballots.find((ballot) => normalizeCode(ballot.receipt) === normalizeCode(receipt ?? ''))?.answers ??
        null,
    };
  }

  return {
    async 'GET /api/votes'({ caller: { ownerIds = [] }, query }) {
      const { items, total } = await paginate<VoteRow>(
        allVotes(database).whereNot({ state: 'draft' }).orderByRaw('"openedAt" desc, id'),
        query,
      );
      const countWaiting = (vote: VoteRow) =>
        countRows(
          rollOf(database, vote.id)
            .where({ votedAt: null, excludedBecause: null })
            .whereIn('lotId', selectOwners(database, vote).whereIn('subscriberId', ownerIds).select('lotId')),
        );
      const present = async (vote: VoteRow) => ({
        ...(await presentOutline(database, vote)),
        lotsToVote: isTakingBallots(vote) ? await countWaiting(vote) : 0,
      });
      return { items: await Promise.all(items.map(present)), total };
    },

    async 'GET /api/votes/:id/ballots'({ caller, params, query, response }) {
      const vote = await getVote(database, params.id);
      await listVoterLotIds(database, caller, vote, query);
      if (vote.state !== 'sealed')
        throw new ApiError(409, 'The list is published when the result is sealed.');
      const { columns, lines } = await listPublished(database, vote);
      await sendSpreadsheet(response, `Ballots ${vote.title}`, columns, lines);
    },

    async 'POST /api/ballots/find'({ body }) {
      const [key] = await listKeyHolders(database, body.token);
      if (!key)
        throw badInput({ token: 'That code does not work. Check it against your ballot, or ask the board' });
      return { voteId: key.voteId };
    },

    async 'POST /api/ballots/check'({ caller, body }) {
      const vote = await getVote(database, body.voteId);
      const { roll } = await loadRoll(database, vote, await listVoterLotIds(database, caller, vote, body));
      return {
        vote: await presentOutline(database, vote),
        isTakingBallots: isTakingBallots(vote),
        lots: roll.map(presentLot),
        attempt: makeToken().token,
        ...(await readSealed(vote, body.receipt)),
      };
    },

    'POST /api/ballots': ({ caller, body }) =>
      database.transaction(async (transaction) => {
        const vote = await admit(transaction, caller, await holdVote(transaction, body.voteId), body);
        return castBallots(transaction, vote, {
          ...body,
          answers: readAnswers(vote.questions, body.answers),
          way: 'online',
        });
      }),

    'POST /api/proxies': ({ caller, body }) =>
      write(database, asOwner(caller), async (writer) => {
        const vote = await admit(
          writer.transaction,
          caller,
          await writer.lock(votes, { id: body.voteId }),
          body,
        );
        await giveProxies(writer, vote, body.lotIds, {
          ...body,
          datedOn: toLocalDate(Date.now()),
          source: 'online',
        });
      }),

    'POST /api/proxies/revoke': ({ caller, body }) =>
      write(database, asOwner(caller), async (writer) => {
        const vote = await admit(
          writer.transaction,
          caller,
          await holdVote(writer.transaction, body.voteId),
          body,
        );
        await revokeProxies(writer, vote, body.lotIds);
      }),
  };
}
