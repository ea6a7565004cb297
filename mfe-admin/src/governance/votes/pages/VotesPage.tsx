import type { Vote } from '@cairn/contracts';
import {
  ButtonLink,
  DateBlock,
  EmptyState,
  PagedList,
  PageHeading,
  useDialog,
  usePaging,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { CreateButton } from '../../../core/frame/CreateButton';
import { describeMeeting } from '../describe';
import { VoteForm } from '../form/VoteForm';
import { VoteBadges } from '../parts';
import '../votes.css';
import { voteAdminPath, votesQuery } from '../votes.queries';

function VoteCard({ vote }: { vote: Vote }) {
  return (
    <li className="card">
      <div className="dated">
        <DateBlock of={vote.meeting?.eventDate ?? vote.closedAt ?? vote.closesAt} />
        <div>
          <h2>
            <Link to={voteAdminPath(vote.id)}>{vote.title}</Link>
          </h2>
          <p className="row">
            <VoteBadges of={vote} /> <span className="muted">{describeMeeting(vote)}</span>
          </p>
        </div>
      </div>
    </li>
  );
}

function NoVotes() {
  return useSettings().hasLots ? (
    <EmptyState title="No votes yet" action={<CreateButton>Write the First Vote</CreateButton>}>
      Put an election, a budget or any other question to the owners. Nobody else sees it until you open it.
    </EmptyState>
  ) : (
    <EmptyState
      title="Votes need a register of lots"
      action={<ButtonLink to="/admin/lots">Enter Your Lots</ButtonLink>}
    >
      Each lot has one ballot, so enter the lots and their owners first.
    </EmptyState>
  );
}

export function VotesPage() {
  const [dialog, paging, { hasLots }] = [useDialog(), usePaging(20), useSettings()];
  return (
    <>
      <PageHeading
        title="Votes"
        subtitle="Ballots online and on paper, proxies and the quorum, in one count."
        action={hasLots && <CreateButton>New Vote</CreateButton>}
      />
      <PagedList query={useQuery(votesQuery(paging))} paging={paging} failure="Failed to fetch the votes">
        {(votes) =>
          votes.length === 0 ? (
            <NoVotes />
          ) : (
            <ul className="records vote-list">
              {votes.map((vote) => (
                <VoteCard key={vote.id} vote={vote} />
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'new' && <VoteForm eventId={dialog.id} />}
    </>
  );
}
