import { ArrowLink, Button, EmptyState, Loading } from '@cairn/ui';
import { isFinal } from './door-store';
import type { DoorState } from './useDoor';

/** Stands in for a list that this phone does not have. */
export function DoorMissing({ state: { error, syncNow } }: { state: DoorState }) {
  if (!error) return <Loading />;
  const [title, action] = isFinal(error)
    ? ['The door is not open', <ArrowLink to="/admin/door">See Open Votes</ArrowLink>]
    : ['Failed to fetch the list', <Button onClick={syncNow}>Try again</Button>];
  return (
    <EmptyState title={title} action={action}>
      {error.message}
    </EmptyState>
  );
}
