import { eventRoutes } from './events';
import { rsvpRoutes, type RsvpEvent } from './rsvps';

export * from './events';
export * from './events.terms';
export * from './events.wording';
export * from './rsvps';
export * from './rsvps.terms';

export const calendarRoutes = { ...eventRoutes, ...rsvpRoutes };

export type CalendarKind = 'event' | 'rsvp';

export type CalendarJob = RsvpEvent;
