import { PageHeading, Section } from '@cairn/ui';
import { EventDialogs } from './EventDialogs';
import { UpcomingEvents } from './EventList';
import type { EventTeaser } from './events.queries';
import { exportPath, FileLink } from './FileLink';
import { MonthView } from './MonthView';
import { Subscribe } from './Subscribe';

const addToCalendar = (event: EventTeaser) =>
  event.status !== 'cancelled' && (
    <FileLink to={exportPath(event)} look="quiet" about={event.title}>
      Add to Calendar
    </FileLink>
  );

export function CalendarPage() {
  return (
    <div className="page stack calendar-page">
      <PageHeading title="Community Calendar" subtitle="What is on, and when." />
      <EventDialogs />
      <div className="calendar">
        <MonthView />
        <div className="calendar-side">
          <Section title="Upcoming Events">
            <UpcomingEvents limit={5} action={addToCalendar} />
          </Section>
        </div>
        <Subscribe />
      </div>
    </div>
  );
}
