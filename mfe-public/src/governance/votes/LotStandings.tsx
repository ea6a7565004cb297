import { ballotWays, formatDate, formatDateTime, type VoterLot, type VoterView } from '@cairn/contracts';
import { Button } from '@cairn/ui';
import { Hidden } from './BallotFields';

const POWERS = {
  general: 'may vote for it',
  directed: 'votes as you directed',
  quorum: 'counts it toward the quorum',
};

function describeStanding({ excludedBecause, way, votedAt, proxy }: VoterLot) {
  if (excludedBecause !== null) return `cannot vote in this one: ${excludedBecause}`;
  if (way && votedAt) return `voted ${ballotWays[way].toLowerCase()} on ${formatDateTime(votedAt)}.`;
  return proxy
    ? `has not voted. ${proxy.holderName} ${POWERS[proxy.kind]}, by a proxy dated ${formatDate(proxy.datedOn)}.`
    : 'has not voted.';
}

export function LotStandings({ view: { vote, lots, isTakingBallots } }: { view: VoterView }) {
  if (lots.length === 0)
    return (
      <p className="notice">
        No lot of yours is on this vote’s roll. If you think that one should be, tell the board.
      </p>
    );
  return (
    <ul className="card stack">
      {lots.map((lot) => (
        <li key={lot.lotId}>
          <p>
            <b>{`Lot ${lot.number}`}</b>
            {lot.weight !== '1' && `, with a weight of ${lot.weight},`} {describeStanding(lot)}
          </p>
          {lot.proxy && !lot.way && isTakingBallots && (
            <form method="post">
              <Button type="submit" look="quiet" icon="close" about={`lot ${lot.number}`}>
                Revoke This Proxy
              </Button>
              <Hidden fields={{ voteId: vote.id, step: 'revoke', [`lotIds:${lot.lotId}`]: 'on' }} />
            </form>
          )}
        </li>
      ))}
    </ul>
  );
}
