import { toLocalDate, getEventDays, nullOnStatus, type CalendarEvent } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';
import { cutTitle } from './cut-title';
import { getFirstDay, getLastDay, toMonth } from './months';

const NEXT_DATES = 6;

function pickDateFields({ id, eventDate, endDate, allDay, status }: CalendarEvent) {
  return { id, eventDate, endDate, allDay, status };
}

function toTeaser(event: CalendarEvent) {
  const { id, eventDate, endDate, allDay, status, title, location, eventType, rsvpRequired } = event;
  return {
    id,
    eventDate,
    endDate,
    allDay,
    status,
    title: shorten(title, 100),
    location: location && shorten(location, 60),
    eventType,
    rsvpRequired,
    visibility: event.visibility,
  };
}
export type EventTeaser = ReturnType<typeof toTeaser> & { isUnderWay?: boolean };

// Browsers know different versions of Unicode, so a title is cut once, here, and not again on hydration.
const toMonthEntry = (event: CalendarEvent) =>
  Object.assign(toTeaser(event), getEventDays(event), {
    title: event.title,
    shortTitle: cutTitle(event.title),
  });
export type MonthEntry = ReturnType<typeof toMonthEntry>;

export interface MonthOfEvents {
  month: string;
  today: string;
  events: MonthEntry[];
}

/** Defaults to this month. The data includes today's date, so rendering needs no clock. */
export const monthQuery = (asked?: string) =>
  apiQuery(['events', 'month', asked ?? 'current'], async (api): Promise<MonthOfEvents> => {
    const today = toLocalDate(Date.now());
    const month = asked ?? toMonth(today);
    const query = { startDate: getFirstDay(month), endDate: getLastDay(month) };
    const { items } = await api('GET /api/events', { query });
    return { month, today, events: items.map(toMonthEntry) };
  });

export const dayQuery = (day: string) =>
  apiQuery(['events', 'day', day], async (api) => {
    const { items } = await api('GET /api/events', { query: { startDate: day, endDate: day } });
    return items;
  });

/** Whatever is under way, then the next `limit` events. */
export const upcomingQuery = (limit: number) =>
  apiQuery(['events', 'upcoming', limit], async (api): Promise<EventTeaser[]> => {
    const events = await api('GET /api/upcoming-events', { query: { limit } });
    return events.map((event) => ({ ...toTeaser(event), isUnderWay: event.isUnderWay || undefined }));
  });

export const eventQuery = (id: string) =>
  apiQuery(['events', id], (api) => api('GET /api/events/:id', { params: { id } }).catch(nullOnStatus(404)));

export const nextDatesQuery = (seriesId: string) =>
  apiQuery(['events', 'series', seriesId], async (api) => {
    const query = { seriesId, wholeSeries: true, when: 'upcoming', limit: NEXT_DATES } as const;
    return (await api('GET /api/events', { query })).items.map(pickDateFields);
  });
