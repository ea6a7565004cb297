import { addDays, formatDate, toLocalDate } from '@cairn/contracts';
import { apiQuery, SelectField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { isMeeting } from '../../calendar/meetings/meetings';

/** The coming meetings that owners can see. */
const meetingsQuery = apiQuery(['admin', 'events', 'for-votes'], async (api) => {
  const today = toLocalDate(Date.now());
  const query = { startDate: today, endDate: addDays(today, 366), limit: 1000 };
  const { items } = await api('GET /api/events', { query });
  return items.filter(
    (event) => isMeeting(event) && event.status !== 'cancelled' && event.visibility !== 'board',
  );
});

interface MeetingFieldProps extends FormField {
  label: string;
  hint: string;
  /** The words for having chosen none. */
  none: string;
  /** Offers only those that come after this one. */
  after?: { id: string; eventDate: string } | null;
}

export function MeetingField({ none, after, hint, ...field }: MeetingFieldProps) {
  const { data = [], isError } = useQuery(meetingsQuery);
  const options = data
    .filter(({ id, eventDate }) => !after || (id !== after.id && eventDate >= after.eventDate))
    .map(({ id, title, eventDate }): [string, string] => [id, `${formatDate(eventDate)}: ${title}`]);
  if (field.value && !options.some(([id]) => id === field.value))
    options.unshift([field.value, 'The meeting chosen earlier']);
  return (
    <SelectField
      {...field}
      hint={isError ? 'The calendar could not be fetched. Reload the page: your typing is kept.' : hint}
      options={[['', none], ...options]}
    />
  );
}
