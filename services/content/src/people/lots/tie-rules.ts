import { randomUUID } from 'node:crypto';
import { nextTimestamps, type Revision, type StoredRow } from '@cairn/runtime';
import type { LotRow, TieRow } from './lots.table';

type Span = Pick<TieRow, 'startsOn' | 'endsOn'>;
type Buyer = Pick<TieRow, 'subscriberId'> & Partial<Pick<TieRow, 'signer' | 'hasAddedPerson'>>;

export interface TiePlan {
  saved: Revision<TieRow>[];
  erased: TieRow[];
}

export const holdsOn = ({ startsOn, endsOn }: Span, day: string) =>
  (startsOn ?? day) <= day && (endsOn === null || endsOn > day);

/** A balance may be the seller's if it is dated no later than the sale, or was imported before the sale was recorded. */
export const isOwnBalance = (
  { balanceOn, balanceSavedAt }: LotRow,
  { startsOn, createdAt }: Pick<TieRow, 'startsOn' | 'createdAt'>,
) => startsOn === null || ((balanceOn ?? '') > startsOn && (balanceSavedAt ?? createdAt) >= createdAt);

const endsBefore = (one: Span, other: Span) =>
  one.endsOn !== null && other.startsOn !== null && one.endsOn <= other.startsOn;

export const isSameTie = (one: TieRow, other: TieRow) =>
  one.id !== other.id &&
  one.subscriberId !== null &&
  one.subscriberId === other.subscriberId &&
  one.lotId === other.lotId &&
  one.role === other.role &&
  !endsBefore(one, other) &&
  !endsBefore(other, one);

export const buildTie = (lotId: string, given: Buyer & Partial<TieRow>): TieRow => ({
  id: randomUUID(),
  ...nextTimestamps(),
  deletedAt: null,
  lotId,
  subscriberId: given.subscriberId,
  role: given.role ?? 'owner',
  signer: given.signer ?? null,
  startsOn: given.startsOn ?? null,
  endsOn: given.endsOn ?? null,
  formerName: null,
  hasAddedPerson: given.hasAddedPerson ?? false,
});

export const revise = <Row extends StoredRow>(before: Row, changes: Partial<Row>) => ({
  before,
  after: { ...before, ...changes, ...nextTimestamps(before) },
});

const listOwners = (all: TieRow[]) => all.filter(({ role }) => role === 'owner');

/** The last day on which an owner came or went, or will. */
export const findLastChange = (all: TieRow[]) =>
  listOwners(all)
    .flatMap(({ startsOn, endsOn }) => [startsOn ?? [], endsOn ?? []].flat())
    .sort()
    .at(-1);

export function hasOwners(all: TieRow[], day: string, buyers: Buyer[]) {
  const owners = new Set(
    listOwners(all)
      .filter((tie) => holdsOn(tie, day))
      .map(({ subscriberId }) => subscriberId),
  );
  const wanted = new Set(buyers.map(({ subscriberId }) => subscriberId));
  return owners.size === wanted.size && [...wanted].every((id) => owners.has(id));
}

/** Makes `buyers` the owners from `on`, which no change may follow. A second sale on one day corrects the first. */
export function planSale(lotId: string, all: TieRow[], on: string, buyers: Buyer[]): TiePlan {
  const plan: TiePlan = { saved: [], erased: [] };
  const waiting = new Map(buyers.toReversed().map((buyer) => [buyer.subscriberId, buyer]));
  for (const tie of listOwners(all).filter(({ endsOn }) => (endsOn ?? on) >= on)) {
    const stays = waiting.get(tie.subscriberId);
    waiting.delete(tie.subscriberId);
    const changes = { endsOn: stays ? null : on, signer: stays?.signer ?? tie.signer };
    if (!stays && tie.startsOn === on) plan.erased.push(tie);
    else if (changes.endsOn !== tie.endsOn || changes.signer !== tie.signer)
      plan.saved.push(revise(tie, changes));
  }
  for (const { subscriberId, signer, hasAddedPerson } of [...waiting.values()].reverse())
    plan.saved.push({ after: buildTie(lotId, { subscriberId, signer, hasAddedPerson, startsOn: on }) });
  return plan;
}

export const planTakeBack = (all: TieRow[], on: string): TiePlan => ({
  saved: listOwners(all)
    .filter(({ startsOn, endsOn }) => endsOn === on && startsOn !== on)
    .map((tie) => revise(tie, { endsOn: null })),
  erased: listOwners(all).filter(({ startsOn }) => startsOn === on),
});

/** After a merge, joins the ties that overlap and have the same lot, person and role. A known date wins. */
export function planJoin(stored: TieRow[], changes: Partial<TieRow>): TiePlan {
  const kept: Required<Revision<TieRow>>[] = [];
  const erased: TieRow[] = [];
  for (const tie of stored) {
    const revision = revise(tie, changes);
    const same = kept.find(({ after }) => isSameTie(after, revision.after))?.after;
    if (!same) {
      kept.push(revision);
      continue;
    }
    erased.push(tie);
    same.signer ??= tie.signer;
    same.startsOn = [same.startsOn, tie.startsOn].filter(Boolean).sort()[0] ?? null;
    same.endsOn = [same.endsOn, tie.endsOn].filter(Boolean).sort().at(-1) ?? null;
  }
  return { saved: kept, erased };
}
