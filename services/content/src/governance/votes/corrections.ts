import { isDeepStrictEqual } from 'node:util';
import { ApiError, formatList } from '@cairn/contracts';
import { write, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import { revokeProxies } from './proxies/proxies.store';
import { findOtherOwners, freezeOwners, lockLots, rollOf, selectOwners, type RollRow } from './roll/roll';
import { addEntry, holdVote, isTakingBallots, requireState, type VoteRow } from './roll/votes.table';
import { mailVoters } from './vote-mail';

const isInSecretBox = ({ secret }: VoteRow, { isEnvelope }: RollRow) => secret && !isEnvelope;

const clearBallot = ({ transaction }: Writer, { voteId, lotId }: RollRow) =>
  rollOf(transaction, voteId)
    .where({ lotId })
    .update({ votedAt: null, way: null, isEnvelope: false, receipt: null, answers: null });

async function takeBack(writer: Writer, vote: VoteRow, lot: RollRow) {
  if (!lot.way) throw new ApiError(409, 'That lot has not voted.');
  if (lot.way === 'online')
    throw new ApiError(409, 'The owner cast this ballot online, so the board cannot take it back.');
  if (isInSecretBox(vote, lot))
    throw new ApiError(409, 'This ballot is in the secret box, where nobody can tell which one it is.');
  await clearBallot(writer, lot);
  return `The ${lot.isEnvelope ? 'envelope' : 'paper ballot'} of lot ${lot.number} was taken back`;
}

/** For a register that was wrong when the roll was frozen. What came only from the wrong owners ends. */
async function correctOwners(writer: Writer, vote: VoteRow, lot: RollRow, seen: string[]) {
  const [{ transaction }, { lotId, number, way }] = [writer, lot];
  const owners = (await findOtherOwners(transaction, vote)).get(lotId);
  if (!owners)
    throw new ApiError(409, 'The roll already has the owners that the register gives for the record date.');
  const names = owners.map(({ name }) => name).sort();
  if (!isDeepStrictEqual(names, seen.toSorted()))
    throw new ApiError(
      409,
      `The register now gives lot ${number} to ${formatList(names)}. Check that first.`,
    );

  const before = await selectOwners(transaction, vote).where({ lotId });
  const isVoid =
    way && !before.some((one) => owners.some((owner) => owner.subscriberId === one.subscriberId));
  if (isVoid && isInSecretBox(vote, lot))
    throw new ApiError(
      409,
      `The ballot of lot ${number} is in the secret box, where nobody can tell which one it is. Record a ruling on it, or cancel the vote and hold it again.`,
    );
  if (isVoid) await clearBallot(writer, lot);
  await revokeProxies(writer, vote, [lotId]);
  await freezeOwners(transaction, vote, { lotId });
  if ((isVoid || !way) && isTakingBallots(vote)) await mailVoters(writer, vote, { lotId });
  return `The owners of lot ${number} were corrected to ${formatList(names)}${isVoid ? ', and its ballot was set aside' : ''}`;
}

/** Mends one lot of an open vote, on the record. */
export const correctRoll = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  { lotId, reason, owners }: { lotId: string; reason: string; owners?: string[] },
) =>
  write(database, caller, async (writer) => {
    const vote = requireState(await holdVote(writer.transaction, id), 'open');
    const [lot] = (await lockLots(writer.transaction, id, [lotId])) as [RollRow];
    const done = await (owners ? correctOwners(writer, vote, lot, owners) : takeBack(writer, vote, lot));
    return addEntry(writer, caller, { voteId: id, kind: 'correction', text: `${done}: ${reason}` });
  });
