import { ButtonLink, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { VoteBadges } from './parts';
import { voteAdminPath, votesQuery } from './votes.queries';

export function MeetingVotes({ eventId, canAdd }: { eventId: string; canAdd: boolean }) {
  return (
    <QueryState query={useQuery(votesQuery({ eventId }))} failure="Failed to fetch the votes">
      {({ items }) =>
        (canAdd || items.length > 0) && (
          <Section
            title="Votes of the Owners"
            subtitle={
              items.length === 0
                ? 'For an election, a budget or anything else that the lots decide.'
                : undefined
            }
            action={
              canAdd && (
                <ButtonLink to={`/admin/votes?dialog=new&id=${eventId}`} look="outline" icon="plus">
                  Write a Vote
                </ButtonLink>
              )
            }
          >
            {items.map((vote) => (
              <p key={vote.id} className="row">
                <Link className="arrow-link" to={voteAdminPath(vote.id)}>
                  {vote.title}
                </Link>{' '}
                <VoteBadges of={vote} />
              </p>
            ))}
          </Section>
        )
      }
    </QueryState>
  );
}
