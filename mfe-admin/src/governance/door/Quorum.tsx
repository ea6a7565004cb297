import { toMixedNumber, type Turnout } from '@cairn/contracts';

/** Only for drawing the bar. Whether there is a quorum is the server's exact answer. */
function toNumber(votes: string) {
  const [top = 0, bottom = 1] = votes.split('/').map(Number);
  return top / bottom;
}

function formatStanding({ quorum, quorumMet, lotsNeeded, lots, lotsPresent, all, needed, present }: Turnout) {
  if (!quorum) return 'No quorum is set';
  if (quorumMet) return 'Quorum reached';
  if (lots === lotsPresent) return 'No quorum, though every lot that can vote is present';
  // With unequal weights, it depends on which lots come.
  const isExact = all === String(lots) && Number(needed) - Number(present) === lotsNeeded;
  return `${isExact ? '' : 'At least '}${lotsNeeded} more ${lotsNeeded === 1 ? 'lot' : 'lots'} needed`;
}

export function Quorum({ turnout }: { turnout: Turnout }) {
  const { quorum, quorumMet, present, needed, all } = turnout;
  return (
    <div className="door-quorum" data-met={Boolean(quorum) && quorumMet}>
      <p>
        <b>{toMixedNumber(present)}</b>{' '}
        <span>{`${present === '1' ? 'vote' : 'votes'} present, of ${quorum ? `${toMixedNumber(needed)} needed` : toMixedNumber(all)}`}</span>
      </p>
      <progress
        max={toNumber(quorum ? needed : all) || 1}
        value={toNumber(present)}
        aria-label="Votes present"
      />
      <p role="status">{formatStanding(turnout)}</p>
    </div>
  );
}
