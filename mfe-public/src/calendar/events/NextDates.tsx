import { formatEventDays, formatEventHours, type CalendarEvent } from '@cairn/contracts';
import { Badge, QueryState, useApiQuery } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { nextDatesQuery } from './events.queries';
import { StruckIfCancelled } from './EventTitle';

/** The other dates to come in an event's series. */
export function NextDates({ of: { id, seriesId } }: { of: CalendarEvent }) {
  const query = useApiQuery(nextDatesQuery(seriesId));
  const dates = query.data?.filter((date) => date.id !== id) ?? [];
  return (
    <section className="part">
      <h2>Next Dates</h2>
      <QueryState query={query} failure="Failed to fetch events">
        {() =>
          dates.length === 0 ? (
            <p className="muted">No other dates are planned.</p>
          ) : (
            <ul className="next-dates">
              {dates.map((date) => (
                <li key={date.id} className="heading">
                  <Link to={`/calendar/${date.id}`}>
                    <StruckIfCancelled of={date}>{formatEventDays(date)}</StruckIfCancelled>
                  </Link>
                  {date.status === 'cancelled' ? (
                    <Badge icon="close">Cancelled</Badge>
                  ) : (
                    <span className="muted">{formatEventHours(date)}</span>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
    </section>
  );
}
