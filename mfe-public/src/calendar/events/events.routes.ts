import type { PageRoute } from '@cairn/ui';
import { answerAction } from '../rsvps/rsvps.actions';
import { CalendarPage, loadCalendarPage } from './CalendarPage';
import { EventPage, loadEventPage } from './EventPage';

export const eventRoutes: PageRoute[] = [
  { path: 'calendar', Component: CalendarPage, load: loadCalendarPage },
  { path: 'calendar/:id', Component: EventPage, load: loadEventPage, action: answerAction },
];
