import { formatPeople, formatPlacesLeft, type RsvpState, type RsvpTally } from '@cairn/contracts';
import { Badge } from '@cairn/ui';

const LABELS: Partial<Record<RsvpState, string>> = {
  full: 'Full',
  cancelled: 'Cancelled',
  deleted: 'Deleted',
};

export function TallyBadges({ of: { state, coming, placesLeft } }: { of: RsvpTally }) {
  const label = placesLeft ? formatPlacesLeft(placesLeft) : LABELS[state];
  return (
    <p className="row">
      <Badge icon="people">{formatPeople(coming)}</Badge>
      {label && <Badge>{label}</Badge>}
    </p>
  );
}
