import type { CalendarEvent } from '@cairn/contracts';
import { Link } from 'react-router-dom';

type Titled = Pick<CalendarEvent, 'id' | 'title' | 'status'>;

/** Screen readers ignore the strikethrough, so the word 'Cancelled' must always be nearby. */
export function StruckIfCancelled({ of, children }: { of: Pick<Titled, 'status'>; children: string }) {
  return of.status === 'cancelled' ? <s>{children}</s> : children;
}

export function EventTitle({ of: event }: { of: Titled }) {
  return (
    <h3>
      <Link to={`/calendar/${event.id}`}>
        <StruckIfCancelled of={event}>{event.title}</StruckIfCancelled>
      </Link>
    </h3>
  );
}
