import { toLocalDate, type LotRole } from '@cairn/contracts';
import type { Database, Query, StoredRow, Table } from '@cairn/runtime';

export interface LotRow extends StoredRow {
  number: string;
  parcel: string | null;
  address: string | null;
  neighbourhood: string | null;
  /** Exact: a decimal, or a fraction such as "1/3". */
  weight: string;
  /** What is owed, in dollars and cents. A credit is negative. */
  balance: string | null;
  balanceOn: string | null;
  balanceSavedAt: string | null;
}

export const lots: Table<LotRow> = {
  name: 'content.lots',
  kind: 'lot',
  notFound: 'Lot not found',
  isPublic: () => false,
  isNeverShown: true,
  personalFields: ['balance', 'balanceOn', 'balanceSavedAt'],
};

export interface LotHooks {
  /** Tables whose rows stay with a lot, in `lotId`. A merge moves the duplicate's. */
  lotDependents: { name: string }[];
}

/** Ties a person on the residents' list to a lot. */
export interface TieRow extends StoredRow {
  lotId: string;
  /** Null once the person has been deleted. */
  subscriberId: string | null;
  /** All that is kept of a past owner who has been deleted. */
  formerName: string | null;
  /** The person was put on the list for this tie, so taking back a sale takes them off again. */
  hasAddedPerson: boolean;
  role: LotRole;
  /** Who signs for a trust, an estate or a company. */
  signer: string | null;
  /** The first day. Null if it is not known. */
  startsOn: string | null;
  /** The first day on which the tie no longer holds, such as the day of a sale. */
  endsOn: string | null;
}

export const ties: Table<TieRow> = {
  name: 'content.lot_ties',
  kind: 'lot-tie',
  notFound: 'Owner not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

/** The ties that hold on a day, as `tie`, joined to their `lot`. */
export const tiesOn = (database: Database, day = toLocalDate(Date.now())) =>
  database({ tie: ties.name })
    .join({ lot: lots.name }, 'lot.id', 'tie.lotId')
    .where({ 'tie.deletedAt': null, 'lot.deletedAt': null })
    .whereRaw(`coalesce(tie."startsOn" <= ?, true) and coalesce(tie."endsOn" > ?, true)`, [day, day]);

/** The ids of everyone who owns a lot today. */
export const selectOwnerIds = (database: Database) =>
  tiesOn(database).where({ 'tie.role': 'owner' }).select('tie.subscriberId');

/** "2" before "10", and "12" before "12A". */
export const orderByNumber = (query: Query) =>
  query.orderByRaw('content.natural_key(lot.number) collate "C", lot.id');
