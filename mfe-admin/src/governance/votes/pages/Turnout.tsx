import type { Turnout as Standing } from '@cairn/contracts';
import { Facts } from '@cairn/ui';
import { sayVotes } from '../describe';

export function Turnout({ of, hasMeeting }: { of: Standing; hasMeeting: boolean }) {
  const ways = `${of.byBallot} by ballot, ${of.inPerson} in person, ${of.byProxy} by proxy`;
  return (
    <div className="vote-facts">
      <Facts
        of={{
          'Votes present': `${sayVotes(of.present)} of ${sayVotes(of.all)}`,
          Quorum: of.quorum
            ? `${of.quorum}, which takes ${sayVotes(of.needed)} votes. It is ${of.quorumMet ? 'met' : 'not met'}.`
            : 'None',
          'Lots present': hasMeeting && `${of.lotsPresent} (${ways})`,
          'Lots that voted': `${of.lotsVoted} of ${of.lots}`,
        }}
      />
    </div>
  );
}
