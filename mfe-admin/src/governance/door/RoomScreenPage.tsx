import { formatTime } from '@cairn/contracts';
import { ArrowLink, PageHeading, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useParams } from 'react-router-dom';
import { doorApi, openDoorsQuery } from './door-api';
import './door.css';
import { Quorum } from './Quorum';

const POLL_MS = 4000;
const STALE_MS = 15_000;
const polled = { staleTime: 0, refetchInterval: POLL_MS, refetchIntervalInBackground: true };

/** It has its own clock, since a request that hangs changes nothing else. */
function Age({ of }: { of: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  if (now - of < STALE_MS) return null;
  const minutes = Math.floor((now - of) / 60_000);
  const age = minutes === 0 ? 'under a minute' : minutes === 1 ? '1 minute' : `${minutes} minutes`;
  return (
    <p className="notice">{`No connection. This count is ${age} old, from ${formatTime(new Date(of).toISOString())}.`}</p>
  );
}

/** For a projector. It reads no names. */
export function RoomScreenPage() {
  const { id = '' } = useParams();
  const doors = useQuery({ ...openDoorsQuery, ...polled }).data;
  const vote = doors?.find((one) => one.id === id);
  const query = useQuery({
    queryKey: ['admin', 'room-screen', id],
    queryFn: () => doorApi('GET /api/admin/votes/:id/turnout', { params: { id } }),
    ...polled,
  });
  return (
    <div className="door-screen">
      <PageHeading title={vote?.title ?? (doors ? 'The door is not open' : 'Quorum')} />
      <QueryState query={query} failure="Failed to fetch the count">
        {(turnout) => (
          <>
            <Quorum turnout={turnout} />
            <p>{`Lots: ${turnout.inPerson} in person, ${turnout.byProxy} by proxy, ${turnout.byBallot} by ballot`}</p>
            <Age of={query.dataUpdatedAt} />
          </>
        )}
      </QueryState>
      <ArrowLink to={`/admin/door/${id}`} isBack>
        Back to the Door
      </ArrowLink>
    </div>
  );
}
