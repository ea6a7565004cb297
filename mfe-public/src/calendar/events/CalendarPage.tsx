import { PageHeading, Section, type PageLoader } from '@cairn/ui';
import { EventDialogs, loadEventDialogs } from './EventDialogs';
import { UpcomingEvents } from './EventList';
import { monthQuery, upcomingQuery, type EventTeaser } from './events.queries';
import { exportPath, FileLink } from './FileLink';
import { readMonth } from './months';
import { MonthView } from './MonthView';
import { Subscribe } from './Subscribe';

const UPCOMING = 5;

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
            <UpcomingEvents limit={UPCOMING} action={addToCalendar} />
          </Section>
        </div>
        <Subscribe />
      </div>
    </div>
  );
}

export const loadCalendarPage: PageLoader = (page) =>
  Promise.all([
    page.read(monthQuery(readMonth(page.search.get('month')))),
    page.read(upcomingQuery(UPCOMING)),
    loadEventDialogs(page),
  ]);
