import { formatLongDate, type Door } from '@cairn/contracts';
import { ButtonLink, EmptyState, Loading, PageHeading, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useReducer } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { openDoorsQuery } from './door-api';
import { createDoorStore, listSavedVoteIds } from './door-store';
import { Refused } from './Refused';

const POLL_MS = 10_000;

function Doors({ votes }: { votes: Door['vote'][] }) {
  // A scanned code's lots go along to the door.
  const { search } = useLocation();
  const [, onChange] = useReducer((count: number) => count + 1, 0);
  const listEnded = () =>
    listSavedVoteIds()
      .filter((saved) => !votes.some(({ id }) => id === saved))
      .map((id) => createDoorStore(id, onChange));
  // This phone may never open those doors again.
  useEffect(() => {
    for (const store of listEnded())
      if (store.readList() ?? store.readChanges().some(({ refusal }) => !refusal))
        store.close('The vote is no longer open.');
  });
  const late = listEnded().flatMap((store) => store.readChanges());
  const [first] = votes;
  if (first && votes.length === 1 && late.length === 0)
    return <Navigate to={`/admin/door/${first.id}${search}`} replace />;

  return (
    <>
      <Refused changes={late} onDismiss={() => listEnded().forEach((store) => store.dismissRefused())} />
      {first ? (
        <ul className="list-rows">
          {votes.map(({ id, title, meeting }) => (
            <li key={id}>
              <div className="list-row">
                <h2>{title}</h2>
                {meeting && <p>{`${meeting.title}, ${formatLongDate(meeting.eventDate)}`}</p>}
              </div>
              <ButtonLink to={`/admin/door/${id}${search}`} about={title}>
                Check People In
              </ButtonLink>
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState title="No meeting has an open vote">
          Once the board opens a vote that belongs to a meeting, you can check people in here.
        </EmptyState>
      )}
    </>
  );
}

export function DoorsPage() {
  const query = useQuery({ ...openDoorsQuery, staleTime: 0, refetchInterval: POLL_MS });
  // An older answer could take a vote that has just opened for one that has ended.
  const isStale = !query.isFetchedAfterMount;
  return (
    <>
      <PageHeading title="At the Door" subtitle="Check owners in at a meeting, and watch the quorum grow." />
      {isStale ? (
        <Loading />
      ) : (
        <QueryState
          query={{ ...query, data: query.isError ? undefined : query.data }}
          failure="Failed to fetch the open votes"
        >
          {(votes) => <Doors votes={votes} />}
        </QueryState>
      )}
    </>
  );
}
