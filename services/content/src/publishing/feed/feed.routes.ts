import { announcementCategories, isEmergency } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import type { Item } from 'feed';
import { getSettings } from '../../core';
import { listUpdates } from '../announcements/alert-updates';
import { createAnnouncementStore, type AnnouncementRow } from '../announcements/announcements.store';
import { escapeXml, stripInvalidXml, toEntryHtml } from './markup';

const ENTRIES = 50;

const latest = (...times: (string | Date)[]) => new Date(Math.max(...times.map((time) => +new Date(time))));

// The library marks an entry's title, summary and content as HTML, and escapes none of them.
function entryFor(row: AnnouncementRow, siteUrl: string): Item {
  const published = new Date(row.publishedAt ?? row.createdAt);
  return {
    // Not the URL, or feed readers would show it as new when the site moves.
    id: `urn:uuid:${row.id}`,
    link: `${siteUrl}/announcements/${row.id}`,
    title: escapeXml(row.title),
    description: row.excerpt ? escapeXml(row.excerpt) : undefined,
    content: toEntryHtml(row.content, row.format, siteUrl),
    category: [{ term: row.category, name: announcementCategories[row.category] }],
    published,
    date: latest(published, row.updatedAt),
  };
}

export function feedHandlers({ config, database }: Runtime): Handlers<'GET /announcements.atom'> {
  const announcements = createAnnouncementStore(database);
  const siteUrl = config.publicUrl;

  return {
    'GET /announcements.atom': async () => {
      const [{ Feed }, { name, updatedAt }, { items }] = await Promise.all([
        import('feed'),
        getSettings(database),
        // A feed reader cannot sign in, so everyone gets the same.
        announcements.list({}, 'live', { limit: ENTRIES }),
      ]);
      const allClears = await listUpdates(
        database,
        items.filter((row) => !isEmergency(row)).map(({ id }) => id),
      ).where({ isAllClear: true });
      const entries = items.map((row) => {
        // Under the title "All clear", the warning would say the opposite.
        const allClear = allClears.find(({ announcementId }) => announcementId === row.id);
        return entryFor(allClear ? { ...row, content: allClear.text, format: 'plain' } : row, siteUrl);
      });
      const feed = new Feed({
        id: `${siteUrl}/announcements`,
        link: `${siteUrl}/announcements`,
        feed: `${siteUrl}/announcements.atom`,
        favicon: `${siteUrl}/apple-touch-icon.png`,
        title: `${stripInvalidXml(name)}: Announcements`,
        author: { name: stripInvalidXml(name) },
        // Not the current time, so that an unchanged feed keeps its ETag.
        updated: latest(updatedAt, ...entries.map(({ date }) => date)),
        generator: false,
      });
      for (const entry of entries) feed.addItem(entry);
      return feed.atom1();
    },
  };
}
