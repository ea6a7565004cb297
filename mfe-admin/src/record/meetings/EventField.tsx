import {
  addDays,
  toLocalDate,
  formatDate,
  toCalendarDate,
  isNarrower,
  formatList,
  type CalendarEvent,
  type Audience,
} from '@cairn/contracts';
import { apiQuery, Button, SelectField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { eventQuery } from '../../calendar/events/events.queries';

const LABELS = { title: 'title', meetingDate: 'date', agendaItems: 'agenda' };
type Detail = keyof typeof LABELS;
const DETAILS = Object.keys(LABELS) as Detail[];

const getEventDetails = ({ title, eventDate, agenda }: CalendarEvent) => ({
  title,
  meetingDate: toLocalDate(eventDate),
  agendaItems: agenda ?? '',
});

/** Around the meeting's date or, until there is one, in the last weeks. Latest first. */
function eventsQuery(day?: string) {
  const middle = day ?? toLocalDate(Date.now());
  const query = { startDate: addDays(middle, -45), endDate: addDays(middle, day ? 45 : 7) };
  return apiQuery(['admin', 'events', 'for-notes', query], async (api) => {
    const { items } = await api('GET /api/events', { query: { ...query, limit: 500 } });
    return items.filter(({ status }) => status !== 'cancelled').reverse();
  });
}

/** Choosing an event fills in fields that are empty or came from the previous choice, and asks about the rest. */
export function EventField({ field }: { field: (name: Detail | 'eventId' | 'visibility') => FormField }) {
  const { value, onChange, ...link } = field('eventId');
  const { data: events = [] } = useQuery(eventsQuery(toCalendarDate(field('meetingDate').value)));
  const { data: linked } = useQuery({ ...eventQuery(value), enabled: Boolean(value) });
  const [choice, setChoice] = useState<{ event: CalendarEvent; kept: Detail[] }>();
  const options = Object.fromEntries(
    events.map(({ id, title, eventDate }) => [id, `${formatDate(eventDate)}: ${title}`]),
  );

  function fill(event: CalendarEvent, names: Detail[]) {
    for (const name of names) field(name).onChange({ target: { value: getEventDetails(event)[name] } });
  }

  function follow(event: CalendarEvent) {
    const earlier = choice?.event ?? events.find(({ id }) => id === value) ?? linked;
    const isTaken = (name: Detail) =>
      ['', earlier && getEventDetails(earlier)[name]].includes(field(name).value);
    fill(event, DETAILS.filter(isTaken));
    // The notes take its agenda, which must not reach more people by default.
    if (isNarrower(event.visibility, field('visibility').value as Audience))
      field('visibility').onChange({ target: { value: event.visibility } });
    setChoice({ event, kept: DETAILS.filter((name) => !isTaken(name)) });
  }

  const differing =
    choice?.event.id === value
      ? choice.kept.filter((name) => field(name).value !== getEventDetails(choice.event)[name])
      : [];
  const named = formatList(differing.map((name) => LABELS[name]));

  return (
    <>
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
          if (event) follow(event);
        }}
      />
      {choice && differing.length > 0 && (
        <div className="notice stack" role="status">
          <p>{`These notes have their own ${named}. Use the event’s instead?`}</p>
          <p>
            <Button look="outline" onClick={() => fill(choice.event, differing)}>
              Use the Event’s Details
            </Button>
          </p>
        </div>
      )}
    </>
  );
}
