import type { Database, Handlers, Runtime, StoredRow } from '@cairn/runtime';
import type { Knex } from 'knex';
import { visibleAnnouncements } from '../../publishing/announcements/announcements.store';
import { visibleEvents } from '../../calendar/events/events.store';
import { escaped } from '../feed/markup';
import { visibleMeetings } from '../../record/meetings/meetings.store';
import { visiblePages } from '../../publishing/pages/pages.store';
import { visibleProjects } from '../../publishing/projects/projects.store';

// prettier-ignore
const PAGES = [
  '/', '/announcements', '/projects', '/calendar', '/meeting-notes', '/board', '/local-links', '/contact',
  '/subscribe', '/decisions', '/documents', '/board/past',
];
/** Of each kind of record. Together they stay under the 50,000 addresses that a sitemap may hold. */
const MOST_RECORDS = 5000;
const OCCURRENCES_PER_SERIES = 12;
const VISITOR = {};

/** A weekly event has hundreds of pages that differ only in their date, so the nearest stand for them. */
function nearestOccurrences(database: Database) {
  const ranked = visibleEvents(database).select(
    'id',
    'updatedAt',
    database.raw(`row_number() over (
      partition by "seriesId" order by abs(extract(epoch from "eventDate" - now())), id) as nearness`),
  );
  return database.from(ranked.as('ranked')).where('nearness', '<=', OCCURRENCES_PER_SERIES);
}

/** Each list's address, and the query for what a visitor may see there. */
const RECORDS: Record<string, (database: Database) => Knex.QueryBuilder> = {
  '/announcements': (database) => visibleAnnouncements(database, 'live'),
  '/projects': visibleProjects,
  '/calendar': nearestOccurrences,
  '/meeting-notes': (database) => visibleMeetings(database, VISITOR),
  '/pages': (database) =>
    database.from(visiblePages(database, VISITOR).select('slug as id', 'updatedAt').as('pages')),
};

export function sitemapHandlers({ config, database }: Runtime): Handlers<'GET /sitemap.xml'> {
  const entry = (path: string, changedAt?: string) =>
    `<url><loc>${escaped(config.publicUrl + path)}</loc>${changedAt ? `<lastmod>${changedAt}</lastmod>` : ''}</url>`;

  return {
    'GET /sitemap.xml': async () => {
      const records = Object.entries(RECORDS).map(async ([list, visible]) => {
        const rows = await visible(database)
          .orderByRaw('"updatedAt" desc, id')
          .limit(MOST_RECORDS)
          .select<Pick<StoredRow, 'id' | 'updatedAt'>[]>('id', 'updatedAt');
        return rows.map(({ id, updatedAt }) => entry(`${list}/${encodeURIComponent(id)}`, updatedAt));
      });
      return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        ...PAGES.map((path) => entry(path)),
        ...(await Promise.all(records)).flat(),
        '</urlset>\n',
      ].join('\n');
    },
  };
}
