import { votePath, formatClosing } from '@cairn/contracts';
import { ButtonLink, QueryState, useApiQuery } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { votesQuery } from './owners.queries';

/** With `isWaiting`, the votes that this owner has yet to vote in. Without it, the rest. */
export function VoteList({ isWaiting = false }) {
  return (
    <QueryState query={useApiQuery(votesQuery)} failure="Failed to fetch the votes">
      {(all) => {
        const votes = all.filter(({ lotsToVote }) => lotsToVote > 0 === isWaiting);
        if (isWaiting)
          return votes.map(({ id, title, closesAt }) => (
            <section key={id} className="card invitation">
              <h2>{title}</h2>
              <p>{`Voting online ends ${formatClosing(closesAt)}.`}</p>
              <p>
                <ButtonLink to={votePath(id)} about={title}>
                  Vote Now
                </ButtonLink>
              </p>
            </section>
          ));
        return (
          votes.length > 0 && (
            <section className="card">
              <h2>Votes</h2>
              {votes.map(({ id, title, state }) => (
                <p key={id}>
                  <Link to={votePath(id)}>{title}</Link>{' '}
                  {state === 'sealed' && <span className="muted">(result)</span>}
                </p>
              ))}
            </section>
          )
        );
      }}
    </QueryState>
  );
}
