import { createHash } from 'node:crypto';
import { ApiError, badInput, foldName, toLocalDate, type PaperProxy } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { readAnswers } from '../counting/answers';
import { lockLots, selectOwners } from '../roll/roll';
import { requireState, type VoteRow } from '../roll/votes.table';
import { loadRoll, type LoadedLot } from './presence';
import { proxies, type ProxyRow } from './proxy-states';

type Given = Omit<PaperProxy, 'lotId'> & Pick<ProxyRow, 'source'>;

export const takesProxies = ({ allowsProxies, eventId }: VoteRow) => allowsProxies && eventId !== null;

/** A digest, since redaction could not strike a name from a key. */
export const toHolderKey = (name: string) =>
  `holder:${createHash('sha256').update(foldName(name)).digest('base64url')}`;

/** A holder who is an owner is checked in once, for their own lots and their proxies. */
async function findHolderKey({ transaction }: Writer, vote: VoteRow, { holderName, holderKey }: Given) {
  const owners = await selectOwners(transaction, vote).distinct('key', 'name');
  const matches = owners.filter(({ key, name }) =>
    holderKey ? key === holderKey : foldName(name) === foldName(holderName),
  );
  return matches.length === 1 && matches[0] ? matches[0].key : toHolderKey(holderName);
}

export async function endProxies(writer: Writer, rows: ProxyRow[], ending: ProxyRow['ending']) {
  for (const { id } of rows.filter((row) => !row.ending))
    await writer.update(proxies, { where: { id }, set: { ending, endedOn: toLocalDate(Date.now()) } });
}

function refuseVoted({ number, way }: LoadedLot) {
  if (way)
    throw new ApiError(409, `Lot ${number} has already voted${way === 'proxy' ? ', by its proxy' : ''}.`);
}

/** Gives the ids of the proxies, in the order of the roll. The caller has locked the vote. */
export async function giveProxies(writer: Writer, vote: VoteRow, lotIds: string[], given: Given) {
  const { transaction } = writer;
  requireState(vote, 'open');
  if (!takesProxies(vote)) throw new ApiError(409, 'This vote takes no proxies.');
  const { holderName, kind = 'general', datedOn, source } = given;
  if (datedOn > toLocalDate(Date.now())) throw badInput({ datedOn: 'That day has not come yet' });
  if (vote.secret && (given.answers || (kind === 'directed' && source === 'online')))
    throw badInput({ kind: 'A secret vote keeps no directions, since they would show how the lot voted' });
  const isDirected = kind === 'directed' && !vote.secret;
  const answers = isDirected
    ? readAnswers(vote.questions, given.answers ?? [], { isOnPaper: source === 'paper' })
    : null;

  await lockLots(transaction, vote.id, lotIds);
  const fields = { holderKey: await findHolderKey(writer, vote, given), kind, datedOn, answers };
  const describe = ({ holderKey, kind, datedOn, answers }: typeof fields) =>
    JSON.stringify([holderKey, kind, datedOn, answers]);
  const ids = [];
  for (const lot of (await loadRoll(transaction, vote, lotIds)).roll) {
    refuseVoted(lot);
    const own = lot.proxies.filter(({ voteId }) => voteId === vote.id);
    const same = own.find((row) => !row.ending && describe(row) === describe(fields));
    // Online, the order within a day is known.
    if (source === 'online')
      await endProxies(
        writer,
        own.filter((row) => row !== same),
        'replaced',
      );
    ids.push(
      (
        same ??
        (await writer.create(proxies, { ...fields, holderName, source, voteId: vote.id, lotId: lot.lotId }))
      ).id,
    );
  }

  if (vote.mostProxies === null) return ids;
  const held = (await loadRoll(transaction, vote)).roll.filter(
    ({ proxy }) => proxy?.holderKey === fields.holderKey,
  );
  if (held.length > vote.mostProxies)
    throw badInput({
      holderName: `One person may hold at most ${vote.mostProxies} proxies. Choose another holder`,
    });
  return ids;
}

export async function revokeProxies(writer: Writer, vote: VoteRow, lotIds: string[]) {
  await lockLots(writer.transaction, requireState(vote, 'open').id, lotIds);
  for (const lot of (await loadRoll(writer.transaction, vote, lotIds)).roll) {
    if (lot.way === 'proxy') refuseVoted(lot);
    await endProxies(writer, lot.proxies, 'revoked');
  }
}
