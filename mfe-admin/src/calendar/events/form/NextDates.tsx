import {
  eventRoutes,
  formatLongDate,
  parseInput,
  type CalendarEvent,
  type NextDates as Dates,
} from '@cairn/contracts';
import { api } from '@cairn/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { toSchedule, type Values } from './values';

const TYPING_PAUSE_MS = 300;

function describeExtent({ total, last }: Dates) {
  if (total === null || last === null) return 'It goes on with no end.';
  if (total === 1) return 'That is its only date.';
  return `${total} events in all, the last on ${formatLongDate(last)}.`;
}

/** The server computes the dates, so they match what saving would create. */
export function NextDates({ values, event }: { values: Values; event?: CalendarEvent }) {
  const { title, description, location, eventType, status, rsvpRequired, rsvpCapacity, ...schedule } = values;
  const { data, error, isFetching } = useQuery({
    queryKey: ['admin', 'next-dates', schedule],
    async queryFn({ signal }) {
      const question = { ...toSchedule(values, event), id: event?.id, scope: values.scope };
      const body = parseInput(eventRoutes['POST /api/admin/events/dates'].body, question);
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      return api('POST /api/admin/events/dates', { body });
    },
    placeholderData: keepPreviousData,
    // Saving refetches every other query, but this preview is then no longer needed.
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <div className="next-dates" role="status" aria-busy={isFetching}>
      <b>Next dates</b>
      {data ? (
        <>
          <ol>
            {data.dates.map((date) => (
              <li key={date}>{formatLongDate(date)}</li>
            ))}
          </ol>
          <p className="muted">{describeExtent(data)}</p>
        </>
      ) : (
        <p className="muted">{error?.message ?? 'Working them out...'}</p>
      )}
    </div>
  );
}
