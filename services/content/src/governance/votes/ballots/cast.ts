import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ApiError, ballotWays, formatDateTime, type Answers, type Receipts } from '@cairn/contracts';
import { makeToken, type Database } from '@cairn/runtime';
import { formatCode } from '../../../people';
import { loadRoll } from '../proxies/presence';
import { lockLots, ROLL, type RollRow } from '../roll/roll';
import type { VoteRow } from '../roll/votes.table';
import { dropInBox, listBallots } from './ballot-box';

interface Casting {
  lotIds: string[];
  /** Null for a sealed envelope. */
  answers: Answers | null;
  way: NonNullable<RollRow['way']>;
  attempt?: string;
  replaces?: boolean;
}

const alreadyVoted = ({ number, way, votedAt }: RollRow) =>
  new ApiError(
    409,
    `Lot ${number} has already voted, ${ballotWays[way ?? 'online'].toLowerCase()}, on ${formatDateTime(votedAt ?? '')}. The first ballot counts${way === 'proxy' ? ', unless the tellers take it back' : ''}.`,
  );

/** The holder must be there, and a directed proxy binds them. */
async function checkProxy(transaction: Database, vote: VoteRow, lotId: string, answers: Answers | null) {
  const {
    roll: [lot],
    present,
  } = await loadRoll(transaction, vote, [lotId]);
  if (!lot || lot.way) return;
  const { proxy, number } = lot;
  const refuse = (why: string) => new ApiError(409, why);
  if (lot.proxies.some(({ state }) => state === 'disputed'))
    throw refuse(`Lot ${number} has two proxies with one date. The chair must rule first.`);
  if (!proxy) throw refuse(`Lot ${number} has no proxy that stands.`);
  if (proxy.kind === 'quorum') throw refuse(`The proxy for lot ${number} is for quorum only.`);
  if (!present.has(proxy.holderKey))
    throw refuse(`${proxy.holderName}, who holds the proxy for lot ${number}, has not checked in.`);
  if (proxy.answers && !isDeepStrictEqual(proxy.answers, answers))
    throw refuse(`The proxy for lot ${number} directs other answers.`);
}

/**
 * The one way in for a ballot. It bypasses `write`, so that no history, job or stored answer has it. The caller holds
 * the vote, which is open.
 */
export async function castBallots(transaction: Database, vote: VoteRow, casting: Casting): Promise<Receipts> {
  const { lotIds, answers, way, attempt = makeToken().token, replaces } = casting;
  // Only the voter has the attempt, so only they can tell which receipt is a lot's.
  const lots = (await lockLots(transaction, vote.id, lotIds)).map((lot) => ({
    lot,
    receipt: formatCode(createHash('sha256').update(`${attempt} ${vote.id} ${lot.lotId}`).digest()),
  }));
  const receipts = lots.map(({ lot: { lotId, number }, receipt }) => ({ lotId, number, receipt }));

  const voted = lots.find(({ lot }) => lot.votedAt);
  if (voted) {
    const stored = new Map(
      (await listBallots(transaction, vote)).ballots.map((ballot) => [ballot.receipt, ballot.answers]),
    );
    if (lots.every(({ receipt }) => isDeepStrictEqual(stored.get(receipt), answers))) return receipts;
    if (!replaces || !vote.allowsReplacing || way === 'proxy') throw alreadyVoted(voted.lot);
  }

  for (const { lot, receipt } of lots) {
    if (way === 'proxy') await checkProxy(transaction, vote, lot.lotId, answers);
    const shown = vote.secret ? {} : { receipt, answers: JSON.stringify(answers) };
    await transaction(ROLL)
      .where({ voteId: vote.id, lotId: lot.lotId })
      .update({ votedAt: new Date(), way, isEnvelope: answers === null, ...shown });
  }
  if (vote.secret && answers)
    await dropInBox(
      transaction,
      vote,
      lots.map(({ lot: { weight }, receipt }) => ({ receipt, answers, weight })),
    );
  return receipts;
}
