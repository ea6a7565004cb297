import { ApiError, formatList } from '@cairn/contracts';
import { write, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import { revokeProxies } from './proxies/proxies.store';
import { findOtherOwners, freezeOwners, lockLots, rollOf, type RollRow } from './roll/roll';
import { addEntry, holdVote, requireState, type VoteRow } from './roll/votes.table';

async function takeBack({ transaction }: Writer, vote: VoteRow, { lotId, number, way, isEnvelope }: RollRow) {
  if (!way) throw new ApiError(409, 'That lot has not voted.');
  if (way === 'online')
    throw new ApiError(409, 'The owner cast this ballot online, so the board cannot take it back.');
  if (vote.secret && !isEnvelope)
    throw new ApiError(409, 'This ballot is in the secret box, where nobody can tell which one it is.');
  await rollOf(transaction, vote.id)
    .where({ lotId })
    .update({ votedAt: null, way: null, isEnvelope: false, receipt: null, answers: null });
  return `The ${isEnvelope ? 'envelope' : 'paper ballot'} of lot ${number} was taken back`;
}

/** For a register that was wrong when the roll was frozen. A proxy from the wrong owners ends. */
async function correctOwners(writer: Writer, vote: VoteRow, { lotId, number, way }: RollRow) {
  const owners = (await findOtherOwners(writer.transaction, vote)).get(lotId);
  if (!owners)
    throw new ApiError(409, 'The roll already has the owners that the register gives for the record date.');
  if (way) throw new ApiError(409, `Lot ${number} has voted, so its owners stay as they are.`);
  await revokeProxies(writer, vote, [lotId]);
  await freezeOwners(writer.transaction, vote, { lotId });
  return `The owners of lot ${number} were corrected to ${formatList(owners.map(({ name }) => name))}`;
}

/** Mends one lot of an open vote, on the record. */
export const correctRoll = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  { lotId, reason, isOfOwners }: { lotId: string; reason: string; isOfOwners?: boolean },
) =>
  write(database, caller, async (writer) => {
    const vote = requireState(await holdVote(writer.transaction, id), 'open');
    const [lot] = (await lockLots(writer.transaction, id, [lotId])) as [RollRow];
    const done = await (isOfOwners ? correctOwners : takeBack)(writer, vote, lot);
    return addEntry(writer, caller, { voteId: id, kind: 'correction', text: `${done}: ${reason}` });
  });
