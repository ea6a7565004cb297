import { ApiError, badInput, toLocalDate, type Answers, type RollLot } from '@cairn/contracts';
import { groupBy, inBatches, type Database } from '@cairn/runtime';
import { lots, orderByNumber, tiesOn, type LotRow } from '../../../people';
import type { CountedLot } from '../counting/quorum';
import type { VoteRow } from './votes.table';

export const ROLL = 'content.vote_lots';
export const OWNERS = 'content.vote_owners';

/** Says that a lot has voted. In a secret vote, `receipt` and `answers` stay null. */
export interface RollRow
  extends CountedLot, Pick<RollLot, 'lotId' | 'number' | 'address' | 'way' | 'isEnvelope'> {
  voteId: string;
  position: number;
  receipt: string | null;
  answers: Answers | null;
}

export interface RollOwner {
  lotId: string;
  /** Their id when the roll was frozen, which a merge of residents leaves alone. */
  key: string;
  subscriberId: string | null;
  name: string;
  startsOn: string | null;
  tiedAt: string;
}

export const rollOf = (database: Database, voteId: string) => database<RollRow>(ROLL).where({ voteId });

const selectRegisterOwners = (database: Database, day?: string) =>
  tiesOn(database, day)
    .leftJoin('content.subscribers as person', 'person.id', 'tie.subscriberId')
    .where({ 'tie.role': 'owner' })
    .select(
      database.raw(`tie."lotId", coalesce(tie."subscriberId", tie.id) as key, tie."subscriberId",
        concat(coalesce(person.name, tie."formerName", person.email), ' (' || tie.signer || ')') as name,
        tie."startsOn", tie."createdAt" as "tiedAt"`),
    );

/** Who votes for each lot, as `owner`. */
export function selectOwners(database: Database, { id, state, recordOn, followsSales }: VoteRow) {
  const isLive = state === 'draft' || (state === 'open' && followsSales);
  const owners = isLive
    ? selectRegisterOwners(database, (!followsSales && recordOn) || undefined)
    : database(OWNERS)
        .where({ voteId: id })
        .select('lotId', 'key', 'subscriberId', 'ownerName as name', 'startsOn', 'tiedAt');
  return database.from<RollOwner, RollOwner[]>(owners.as('owner'));
}

/** The roll that opening the vote now would freeze. */
export async function draftRoll(database: Database, { id, exclusions }: VoteRow) {
  const rows = (await orderByNumber(database({ lot: lots.name }).whereNull('deletedAt'))) as LotRow[];
  const excluded = new Map(exclusions.map((exclusion) => [exclusion.lotId, exclusion]));
  return rows.map(({ id: lotId, number, address, weight }, position): RollRow => ({
    ...{ voteId: id, lotId, position, number, address, weight },
    excludedBecause: excluded.get(lotId)?.reason ?? (weight === '0' ? 'Its voting weight is 0' : null),
    followsOthers: excluded.get(lotId)?.followsOthers ?? false,
    ...{ votedAt: null, way: null, isEnvelope: false, receipt: null, answers: null, presence: null },
  }));
}

/** The register's owners on the record date, for each lot of an open vote whose roll has others. */
export async function findOtherOwners(database: Database, vote: VoteRow) {
  if (vote.state !== 'open') return new Map<string, RollOwner[]>();
  const byLot = async (of: VoteRow) => groupBy(await selectOwners(database, of), ({ lotId }) => lotId);
  const [frozen, current] = [await byLot(vote), await byLot({ ...vote, state: 'draft' })];
  const identify = (owners: RollOwner[] = []) =>
    owners
      .map(({ subscriberId }) => subscriberId ?? '')
      .sort()
      .join();
  return new Map([...current].filter(([lotId, owners]) => identify(owners) !== identify(frozen.get(lotId))));
}

/** Takes the owners from the register, for all lots or for one. */
export async function freezeOwners(transaction: Database, vote: VoteRow, only: { lotId?: string } = {}) {
  const owners = await selectOwners(transaction, { ...vote, state: 'draft' }).where(only);
  await transaction(OWNERS)
    .where({ voteId: vote.id, ...only })
    .delete();
  await inBatches(owners, (batch) =>
    transaction(OWNERS).insert(
      batch.map(({ name, ...owner }) => ({ ...owner, ownerName: name, voteId: vote.id })),
    ),
  );
}

export async function freezeRoll(transaction: Database, vote: VoteRow) {
  if (vote.recordOn && vote.recordOn > toLocalDate(Date.now()))
    throw badInput({ recordOn: 'The record date has not come yet, so the roll cannot be frozen' });
  const roll = await draftRoll(transaction, vote);
  if (roll.every(({ excludedBecause }) => excludedBecause !== null))
    throw new ApiError(409, 'No lot can vote. Enter your lots first.');
  await inBatches(roll, (batch) => transaction(ROLL).insert(batch));
  await freezeOwners(transaction, vote);
  return roll;
}

/** Locks these lots of the roll, in one order. Each must be able to vote. */
export async function lockLots(transaction: Database, voteId: string, lotIds: string[]) {
  const rows = await rollOf(transaction, voteId).whereIn('lotId', lotIds).orderBy('position').forUpdate();
  if (rows.length < new Set(lotIds).size) throw badInput({ lotId: 'That lot is not on this vote’s roll' });
  const excluded = rows.find(({ excludedBecause }) => excludedBecause !== null);
  if (excluded)
    throw new ApiError(409, `Lot ${excluded.number} is excluded from this vote: ${excluded.excludedBecause}`);
  return rows;
}
