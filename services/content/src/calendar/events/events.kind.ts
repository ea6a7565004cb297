import { daysBetween, formatEventDays, formatEventHours, toLocalDate } from '@cairn/contracts';
import {
  article,
  ASKS_LAST,
  byline,
  defineExport,
  defineKind,
  entries,
  facts,
  h3,
  longText,
  TIME_ZONE,
} from '../../core';
import { events, SERIES, visibleEvents } from './events.store';

export const TEXT_KEYS = ['title', 'description', 'location'];

const ASKS_WHEN = /\b(next|upcoming|weekend|this \w+day|what (time|day))\b|^when(['’]?s| is| are| will)\b/i;

const DATES_IN_SITEMAP = 12;

/** Seconds between a date and the end of today. Using the current time would make the result uncacheable. */
const DISTANCE = `abs(date_part('epoch', "eventDate" - date_trunc('day', now(), ${TIME_ZONE}) - interval '1 day'))`;

/** One date of an event. Only its agenda has history; the other fields come from its series. */
export const dateKind = defineKind({
  table: events,
  names: ['Event', 'Events'],
  title: (row) => `${row.title}, ${formatEventDays(row)}`,
  address: '/calendar/:id',
  visibleTo: visibleEvents,
  partOf: { column: 'seriesId', table: { name: SERIES }, isPart: (row) => !('plan' in row) },
  fields: { agenda: 'Agenda' },
  formatted: 'description',
  // Subscribed calendars ignore a change unless the sequence number rises.
  text: { keys: TEXT_KEYS, alongside: ({ sequence }) => ({ sequence: sequence + 1 }) },
  save: ({ agenda, updatedAt }, { api, current: { id } }) =>
    api('PUT /api/admin/events/:id', { params: { id }, body: { agenda, updatedAt } }),

  search: {
    type: 'event',
    title: `case r.status when 'cancelled' then 'Cancelled: ' else '' end || r.title`,
    date: 'r."eventDate"',
    visibility: 'r.visibility',
    factor: 'case when r."endsAt" < now() then 0.6 else 1 end',
    boost(question, date) {
      const days = daysBetween(toLocalDate(Date.now()), toLocalDate(date));
      if (ASKS_LAST.test(question)) return days < 0 ? 1 + 4 / (1 - days / 30) : 0.3;
      return days >= 0 && ASKS_WHEN.test(question) ? 3 + 6 / (1 + days / 30) : 1;
    },
  },

  sitemap: {
    pages: ['/calendar'],
    // A weekly event has hundreds of nearly identical pages, so only the nearest are listed.
    records(visible, database) {
      const nearness = database.raw(
        `row_number() over (partition by "seriesId" order by ${DISTANCE}, id) as nearness`,
      );
      return database
        .from(visible.select('id', 'updatedAt', nearness).as('ranked'))
        .where('nearness', '<=', DATES_IN_SITEMAP);
    },
  },

  export: defineExport({
    order: 60,
    table: 'Events',
    section: { title: 'Calendar', isByYear: true },
    list: (query, { api }) => api('GET /api/events', { query }),
    present: (date) => ({
      date: date.eventDate,
      entry: article(
        h3(date.title),
        byline(
          date.status === 'cancelled' && 'Cancelled',
          formatEventDays(date),
          formatEventHours(date),
          date.location,
        ),
        longText(date.description, date.format, 4),
        facts({ Agenda: date.agenda }),
        entries('document', `/calendar/${date.id}`),
      ),
    }),
  }),
});
