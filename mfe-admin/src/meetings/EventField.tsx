import { addDays, dayOf, formatDate, toCalendarDate, type CalendarEvent } from '@cairn/contracts';
import { apiQuery, SelectField } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';

type Name = 'eventId' | 'title' | 'meetingDate' | 'agendaItems';

/** Around the meeting's date or, until there is one, in the last weeks. Latest first. */
function eventsQuery(day?: string) {
  const today = dayOf(Date.now());
  const query = day
    ? { startDate: addDays(day, -7), endDate: addDays(day, 7) }
    : { startDate: addDays(today, -45), endDate: addDays(today, 7) };
  return apiQuery(['admin', 'events', 'for-notes', query], async (api) => {
    const { items } = await api('GET /api/events', { query: { ...query, limit: 200 } });
    return items.filter(({ status }) => status !== 'cancelled').reverse();
  });
}

/** Choosing an event fills in whatever is still empty. */
export function EventField({
  field,
}: {
  field: (name: Name) => Omit<ReturnType<FieldOf<Name>>, 'name'> & { name: string };
}) {
  const { value, onChange, ...link } = field('eventId');
  const { data: events = [] } = useQuery(eventsQuery(toCalendarDate(field('meetingDate').value)));
  const options = Object.fromEntries(
    events.map(({ id, title, eventDate }) => [id, `${formatDate(eventDate)}: ${title}`]),
  );

  function fillFrom({ title, eventDate, agenda }: CalendarEvent) {
    const given = { title, meetingDate: dayOf(eventDate), agendaItems: agenda };
    for (const [name, text] of Object.entries(given) as [Name, string | null][]) {
      if (text && !field(name).value) field(name).onChange({ target: { value: text } });
    }
  }

  return (
    <SelectField
      {...link}
      label="On the calendar"
      hint="The notes take its date and agenda, and the two link to each other."
      isOptional
      options={{
        '': 'No event',
        ...(value && !(value in options) && { [value]: 'The event chosen earlier' }),
        ...options,
      }}
      value={value}
      onChange={(change) => {
        onChange(change);
        const event = events.find(({ id }) => id === change.target.value);
        if (event) fillFrom(event);
      }}
    />
  );
}
