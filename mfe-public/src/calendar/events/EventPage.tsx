import { formatEventDays, toLocalDate, toPlainWords, type CalendarEvent } from '@cairn/contracts';
import {
  ArrowLink,
  ButtonLink,
  DateBlock,
  DeadEnd,
  PageMeta,
  QueryState,
  useApiQuery,
  useCan,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { EventRsvp } from '../rsvps/EventRsvp';
import { placesQuery } from '../rsvps/rsvps.queries';
import { eventDetailQueries, EventDetails } from './EventDetails';
import { eventQuery, nextDatesQuery } from './events.queries';
import { StruckIfCancelled } from './EventTitle';
import { toMonth, monthPath } from './months';
import { NextDates } from './NextDates';
import { StructuredData } from './StructuredData';

function Article({ event }: { event: CalendarEvent }) {
  const { id, title, description, html, eventDate, status, isRecurring } = event;
  const isCancelled = status === 'cancelled';
  const canEdit = useCan('content');
  return (
    <article className="page page-narrow stack">
      <PageMeta
        title={isCancelled ? `Cancelled: ${title}` : title}
        description={`${formatEventDays(event)}. ${toPlainWords(description, html)}`}
      />
      <div className="heading">
        <ArrowLink to={monthPath(toMonth(toLocalDate(eventDate)))} isBack>
          Back to Calendar
        </ArrowLink>
        {canEdit && (
          <ButtonLink to={`/admin/events?dialog=edit&id=${id}`} look="outline" icon="edit">
            Edit
          </ButtonLink>
        )}
      </div>
      <div className="event-heading">
        <DateBlock of={eventDate} />
        <h1>
          <StruckIfCancelled of={event}>{title}</StruckIfCancelled>
        </h1>
      </div>
      {isCancelled && <p className="notice">This event has been cancelled.</p>}
      <EventDetails event={event} heading="h2" />
      {event.rsvpRequired && <EventRsvp key={id} id={id} />}
      {isRecurring && <NextDates of={event} />}
      <StructuredData event={event} />
    </article>
  );
}

function NotFound() {
  return (
    <DeadEnd title="Event Not Found" text="It may have been taken off the calendar.">
      <ButtonLink to="/calendar">Back to Calendar</ButtonLink>
    </DeadEnd>
  );
}

export function EventPage() {
  const { id = '' } = useParams();
  return (
    <QueryState query={useApiQuery(eventQuery(id))} failure="Failed to fetch event">
      {(event) => (event ? <Article event={event} /> : <NotFound />)}
    </QueryState>
  );
}

export const loadEventPage: PageLoader = async ({ read, readRecord, params }) => {
  const event = await readRecord(params.id ?? '', eventQuery, eventDetailQueries);
  await Promise.all([
    event?.rsvpRequired && read(placesQuery(event.id)),
    event?.isRecurring && read(nextDatesQuery(event.seriesId)),
  ]);
};
