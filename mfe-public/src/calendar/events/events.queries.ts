import { dayOf, daysOf, nullWhen, type CalendarEvent } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';
import { cutTitle } from './cut-title';
import { firstDayOf, lastDayOf, monthOf } from './months';

/** More would not fit in the home page's first response. */
const MOST_UNDER_WAY = 5;
const NEXT_DATES = 6;

function dateOf({ id, eventDate, endDate, allDay, status }: CalendarEvent) {
  return { id, eventDate, endDate, allDay, status };
}

function teaserOf(event: CalendarEvent) {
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
  };
}
export type EventTeaser = ReturnType<typeof teaserOf> & { isUnderWay?: boolean };

// Browsers know different versions of Unicode, so a title is cut once, here, and not again on hydration.
const entryOf = (event: CalendarEvent) =>
  Object.assign(teaserOf(event), daysOf(event), { title: event.title, shortTitle: cutTitle(event.title) });
export type MonthEntry = ReturnType<typeof entryOf>;

export interface MonthOfEvents {
  month: string;
  today: string;
  events: MonthEntry[];
}

/** This month, unless another is asked for. Today travels with the data, so rendering needs no clock. */
export const monthQuery = (asked?: string) =>
  apiQuery(['events', 'month', asked ?? 'current'], async (api): Promise<MonthOfEvents> => {
    const today = dayOf(Date.now());
    const month = asked ?? monthOf(today);
    const query = { startDate: firstDayOf(month), endDate: lastDayOf(month) };
    const { items } = await api('GET /api/events', { query });
    return { month, today, events: items.map(entryOf) };
  });

export const dayQuery = (day: string) =>
  apiQuery(['events', 'day', day], async (api) => {
    const { items } = await api('GET /api/events', { query: { startDate: day, endDate: day } });
    return items;
  });

/** Whatever is under way, then the next `limit` events. */
export const upcomingQuery = (limit: number) =>
  apiQuery(['events', 'upcoming', limit], async (api): Promise<EventTeaser[]> => {
    const [now, upcoming] = await Promise.all([
      api('GET /api/events', { query: { when: 'now', limit: MOST_UNDER_WAY } }),
      api('GET /api/events', { query: { when: 'upcoming', limit } }),
    ]);
    // An event may begin between the two answers.
    const later = upcoming.items.filter(({ id }) => !now.items.some((begun) => begun.id === id));
    return [...now.items.map((event) => ({ ...teaserOf(event), isUnderWay: true })), ...later.map(teaserOf)];
  });

export const eventQuery = (id: string) =>
  apiQuery(['events', id], (api) => api('GET /api/events/:id', { params: { id } }).catch(nullWhen(404)));

export const nextDatesQuery = (seriesId: string) =>
  apiQuery(['events', 'series', seriesId], async (api) => {
    const query = { seriesId, wholeSeries: true, when: 'upcoming', limit: NEXT_DATES } as const;
    return (await api('GET /api/events', { query })).items.map(dateOf);
  });
