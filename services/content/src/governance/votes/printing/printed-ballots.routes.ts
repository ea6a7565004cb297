import { ApiError, formatDate, type BallotRun, type printedBallotRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { getSettings } from '../../../core';
import type { SendLetters } from '../../letters/send-letters';
import { getVote, isTakingBallots, requireState } from '../roll/votes.table';
import { presentOutline } from '../votes.presenter';
import { BALLOT, labelBallot, writeBallotLetters } from './ballot-letters';
import { toBallotForm, toCoverText, toProxyForm } from './ballot-papers';
import { listWaitingLots, type LotToPrint } from './waiting-lots';

function chooseLots(waiting: LotToPrint[], { lots = 'rest', lotId }: BallotRun) {
  const chosen = waiting.filter((lot) => (lotId ? lot.lotId === lotId : lots === 'all' || !lot.getsEmail));
  if (chosen.length > 0) return chosen;
  if (lotId) throw new ApiError(409, 'That lot has voted, is excluded, or is not on this vote’s roll.');
  throw new ApiError(
    409,
    waiting.length > 0 ? 'Every lot that has not voted gets notice by email.' : 'Every lot has voted.',
  );
}

export function printedBallotHandlers(
  { config: { publicUrl: siteUrl }, database }: Runtime,
  sendLetters: SendLetters,
): Handlers<keyof typeof printedBallotRoutes> {
  const getOpenVote = async (id: string) => requireState(await getVote(database, id), 'open');

  return {
    async 'GET /api/admin/votes/:id/printed-ballots'({ params }) {
      const { lots } = await listWaitingLots(database, await getOpenVote(params.id));
      return lots.map(({ lotId, number, addressees, getsEmail }) => ({
        lotId,
        number,
        owners: addressees.flatMap(({ name }) => name ?? []),
        getsEmail,
        hasAddress: addressees.some(({ address }) => address),
      }));
    },

    // Not through `write`, which would keep the codes for a request that is repeated.
    async 'POST /api/admin/votes/:id/printed-ballots'({ params, query, response }) {
      const { blank = 0, twoSided = true } = query;
      const vote = await getOpenVote(params.id);
      const outline = await presentOutline(database, vote);
      const { lots, isWeighted } = await listWaitingLots(database, vote);
      const { mailingAddress: returnAddress } = await getSettings(database);
      const label = labelBallot(vote, isWeighted, 'Lot __________', '__________');
      await sendLetters(response, 'Ballots.pdf', {
        letters: blank
          ? []
          : await writeBallotLetters(database, vote, { lots: chooseLots(lots, query), isWeighted }, siteUrl),
        handouts: Array.from({ length: blank }, () => ({ form: BALLOT, label })),
        text: toCoverText(outline, { siteUrl, returnAddress, isOnline: isTakingBallots(vote) }),
        forms: [toBallotForm(outline), toProxyForm(outline, vote.proxyMonths)],
        date: formatDate(new Date().toISOString()),
        isTwoSided: twoSided,
      });
    },
  };
}
