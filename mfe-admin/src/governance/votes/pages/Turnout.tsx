import type { Turnout as Standing } from '@cairn/contracts';
import { Facts } from '@cairn/ui';

export function Turnout({ of, hasMeeting }: { of: Standing; hasMeeting: boolean }) {
  const ways = `${of.byBallot} by ballot, ${of.inPerson} more in person, ${of.byProxy} by proxy`;
  return (
    <div className="vote-facts">
      <Facts
        of={{
          'Votes present': `${of.present} of ${of.all}`,
          Quorum: of.quorum
            ? `${of.quorum}, which takes ${of.needed}. It is ${of.quorumMet ? 'met' : 'not met'}.`
            : 'None',
          'Lots present': hasMeeting && `${of.lotsPresent}: ${ways}`,
          'Lots that voted': `${of.lotsVoted} of ${of.lots}`,
        }}
      />
    </div>
  );
}
