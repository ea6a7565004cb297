import { formatLongDate, type CalendarEvent } from '@cairn/contracts';
import {
  Dialog,
  EmptyState,
  QueryState,
  Section,
  useApiQuery,
  useHydrated,
  OwnerInvitation,
  type ApiQuery,
  type PageLoader,
} from '@cairn/ui';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { RsvpLink } from '../rsvps/EventRsvp';
import { placesQuery } from '../rsvps/rsvps.queries';
import { eventDetailQueries, EventDetails } from './EventDetails';
import { dayQuery, eventQuery } from './events.queries';
import { EventTitle } from './EventTitle';
import { readDay } from './months';

/** Other fragments, such as the skip link's, are ordinary anchors. */
const EVENT_FRAGMENT = /^#([\da-f-]{36})$/i;

function Entry({ event }: { event: CalendarEvent }) {
  return (
    <article className="event-entry stack">
      <EventTitle of={event} />
      <EventDetails event={event} heading="h3" />
      {event.rsvpRequired && <RsvpLink id={event.id} title={event.title} />}
    </article>
  );
}

function EventsOfDay({ day }: { day: string }) {
  return (
    <QueryState query={useApiQuery(dayQuery(day))} failure="Failed to fetch events">
      {(events) =>
        events.length === 0 ? (
          <EmptyState title="No events on this day" />
        ) : (
          events.map((event) => <Entry key={event.id} event={event} />)
        )
      }
    </QueryState>
  );
}

function OneEvent({ id }: { id: string }) {
  return (
    <QueryState query={useApiQuery(eventQuery(id))} failure="Failed to fetch event">
      {(event) =>
        event ? (
          <Entry event={event} />
        ) : (
          <EmptyState title="Event Not Found" action={<OwnerInvitation />}>
            It may have been taken off the calendar.
          </EmptyState>
        )
      }
    </QueryState>
  );
}

/** Opens what the URL names: a day with `?day=`, or one event with `#{id}`. */
export function EventDialogs() {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const day = readDay(search.get('day'));
  const id = EVENT_FRAGMENT.exec(useLocation().hash)?.[1];

  function close() {
    const rest = new URLSearchParams(search);
    rest.delete('day');
    void navigate({ search: String(rest) }, { replace: true, preventScrollReset: true });
  }

  if (id && isHydrated) {
    return (
      <Dialog title="Event Details" onClose={close}>
        <OneEvent id={id} />
      </Dialog>
    );
  }
  if (!day) return null;
  // A dialog needs JavaScript. Until hydration, the day is shown at the top of the page.
  return isHydrated ? (
    <Dialog title={formatLongDate(day)} onClose={close}>
      <EventsOfDay day={day} />
    </Dialog>
  ) : (
    <div className="card">
      <Section title={formatLongDate(day)}>
        <EventsOfDay day={day} />
      </Section>
    </div>
  );
}

/** The server never sees a fragment, so it shows only a day. */
export const loadEventDialogs: PageLoader = async ({ read, search }) => {
  const day = readDay(search.get('day'));
  const events = day ? await read(dayQuery(day)) : [];
  const queries = events.flatMap(({ id, rsvpRequired }): ApiQuery[] => [
    ...eventDetailQueries(id),
    ...(rsvpRequired ? [placesQuery(id)] : []),
  ]);
  await Promise.all(queries.map(read));
};
