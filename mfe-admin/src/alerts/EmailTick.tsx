import { CheckboxField } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { residents } from '../announcements/audience';
import { alertAudienceQuery } from './alerts.queries';

/** Posting never waits for the count. */
export function EmailTick({ field, neighbourhoods }: { field: FieldOf<'notify'>; neighbourhoods: string[] }) {
  const { data } = useQuery(alertAudienceQuery(neighbourhoods));
  return (
    <div>
      <CheckboxField
        {...field('notify')}
        label={`Email this to ${data ? residents(data.atOnce) : 'residents'}`}
      />
      {data && data.unmailable > 0 && (
        <p className="muted">{`Email cannot reach ${residents(data.unmailable)}. See the call list.`}</p>
      )}
    </div>
  );
}
