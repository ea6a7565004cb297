import { toMixedNumber, type Turnout as Standing } from '@cairn/contracts';
import { Facts } from '@cairn/ui';

export function Turnout({ of, hasMeeting }: { of: Standing; hasMeeting: boolean }) {
  const ways = `${of.byBallot} by ballot, ${of.inPerson} in person, ${of.byProxy} by proxy`;
  return (
    <div className="vote-facts">
      <Facts
        of={{
          'Votes present': `${toMixedNumber(of.present)} of ${toMixedNumber(of.all)}`,
          Quorum: of.quorum
            ? `${of.quorum}, which takes ${toMixedNumber(of.needed)} votes. It is ${of.quorumMet ? 'met' : 'not met'}.`
            : 'None',
          'Lots present': hasMeeting && `${of.lotsPresent} (${ways})`,
          'Lots that voted': `${of.lotsVoted} of ${of.lots}`,
        }}
      />
    </div>
  );
}
