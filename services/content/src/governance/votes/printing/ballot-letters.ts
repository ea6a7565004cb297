import { doorScanPath } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import type { Letter } from '../../../record';
import { formatAddressBlock, formatLots } from '../../letters/address-block';
import { groupHouseholds, type Addressee } from '../../letters/households';
import { takesProxies } from '../proxies/proxies.store';
import { issueVoteKeys } from '../roll/vote-keys';
import { isTakingBallots, type VoteRow } from '../roll/votes.table';
import type { LotToPrint } from './waiting-lots';

/** Their places among a run's forms. */
export const [BALLOT, PROXY] = [0, 1];

const NO_ADDRESS = 'No address on record';

/** A secret ballot says nothing of its lot but the weight, and that only where the count needs it. */
export const labelBallot = ({ secret }: VoteRow, isWeighted: boolean, lot: string, weight: string) =>
  [!secret && lot, isWeighted && `Voting weight: ${weight}`].filter(Boolean).join('  ·  ');

const listOwnerIds = (household: Addressee[]) => household.flatMap(({ ownerId }) => ownerId ?? []);

/** One for each household, those with no address last. Of co-owners who live apart, the first gets the lot's ballot. */
export async function writeBallotLetters(
  database: Database,
  vote: VoteRow,
  { lots, isWeighted }: { lots: LotToPrint[]; isWeighted: boolean },
  siteUrl: string,
): Promise<Letter[]> {
  const all = lots.flatMap(({ addressees }) => addressees);
  const households = [
    ...groupHouseholds(all.filter(({ address }) => address)),
    ...groupHouseholds(all.filter(({ address }) => !address).map((one) => ({ ...one, address: NO_ADDRESS }))),
  ];
  const codes = isTakingBallots(vote)
    ? await issueVoteKeys(database, vote.id, households.map(listOwnerIds))
    : [];
  const toQrCode = (entries: { lotId: string }[]) =>
    vote.eventId ? siteUrl + doorScanPath(entries.map(({ lotId }) => lotId)) : undefined;
  const unsent = new Map(lots.map((lot) => [lot.lotId, lot]));

  return households.map((household, index) => {
    const elsewhere = household.filter(({ lotId }) => !unsent.has(lotId));
    const enclosed = [...new Set(household.flatMap(({ lotId }) => unsent.get(lotId) ?? []))];
    for (const { lotId } of enclosed) unsent.delete(lotId);
    const hasOwner = listOwnerIds(household).length > 0;
    const ballots = enclosed.map((lot) => ({
      form: BALLOT,
      label: labelBallot(vote, isWeighted, formatLots(lot.addressees), lot.weight),
      qrCode: vote.secret ? undefined : toQrCode([lot]),
    }));
    return {
      to: formatAddressBlock(household),
      reference: [
        `For ${formatLots(household)}`,
        elsewhere.length > 0 && `The paper ballot for ${formatLots(elsewhere)} went to a co-owner`,
        !hasOwner && 'No owner is on record, so there is no code for voting online',
      ]
        .filter(Boolean)
        .join('. '),
      code: hasOwner ? codes[index] : undefined,
      qrCode: toQrCode(household),
      enclosures: [
        ...ballots,
        ...(takesProxies(vote) ? [{ form: PROXY, label: formatLots(household) }] : []),
      ],
    };
  });
}
