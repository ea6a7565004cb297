import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useReducer } from 'react';
import { doorApi } from './door-api';
import { createDoorStore, isFinal } from './door-store';

const RESEND_MS = 2000;
/** A long list is read less often: every 4 seconds for a few people, and every 14 for 2,000. */
const toPollMs = (people = 0) => 4000 + 5 * people;

/** The door as this phone knows it, kept in step with the server for as long as there is a signal. */
export function useDoor(id: string) {
  const [version, onChange] = useReducer((count: number) => count + 1, 0);
  const store = useMemo(() => createDoorStore(id, onChange), [id]);
  const { saved, changes } = useMemo(
    () => ({ version, saved: store.readList(), changes: store.readChanges() }),
    [store, version],
  );
  const waiting = changes.filter(({ refusal }) => !refusal).length;

  const query = useQuery({
    queryKey: ['admin', 'door-sync', id],
    queryFn: () =>
      store
        .sync(doorApi)
        .finally(onChange)
        .then(() => null),
    staleTime: 0,
    gcTime: 0,
    refetchInterval: ({ state }) =>
      !isFinal(state.error) && (waiting > 0 ? RESEND_MS : toPollMs(saved?.door.attendees.length)),
    refetchIntervalInBackground: waiting > 0,
    refetchOnWindowFocus: true,
    refetchOnReconnect: true,
  });

  // Another tab has changed something.
  useEffect(() => {
    addEventListener('storage', onChange);
    return () => removeEventListener('storage', onChange);
  }, []);

  // Unlike `query.error`, this holds while the next try is under way.
  const isCutOff = query.errorUpdatedAt > query.dataUpdatedAt;
  const syncNow = () => void query.refetch({ cancelRefetch: false });
  return { store, saved, changes, waiting, error: query.error, isCutOff, syncNow };
}
export type DoorState = ReturnType<typeof useDoor>;
