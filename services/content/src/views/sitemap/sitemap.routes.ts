import { escapeHtml, type Handlers, type Runtime } from '@cairn/runtime';
import { fillAddress, listAddressColumns, selectVisible, type Kind } from '../../core';

/** The sitemap protocol's limit. */
const MAX_URLS = 50_000;
const MAX_URLS_PER_KIND = 5000;

export function sitemapHandlers({ config, database }: Runtime, kinds: Kind[]): Handlers<'GET /sitemap.xml'> {
  const pages = ['/', ...kinds.flatMap(({ sitemap }) => sitemap?.pages ?? [])];

  const toEntry = (path: string, changedAt?: string) =>
    `<url><loc>${escapeHtml(config.publicUrl + path)}</loc>${changedAt ? `<lastmod>${changedAt}</lastmod>` : ''}</url>`;

  async function listRecords(kind: Kind) {
    const { address, sitemap: { records } = {} } = kind;
    if (!address || !records) return [];
    const visible = selectVisible(database, kinds, kind, {});
    const rows = await (records === true ? visible : records(visible, database))
      .orderByRaw('"updatedAt" desc, id')
      .limit(MAX_URLS_PER_KIND)
      .select<Record<string, string>[]>('updatedAt', ...listAddressColumns(address));
    return rows.map((row) =>
      toEntry(
        fillAddress(address, (column) => encodeURIComponent(row[column] ?? '')),
        row.updatedAt,
      ),
    );
  }

  return {
    async 'GET /sitemap.xml'() {
      const records = await Promise.all(kinds.map(listRecords));
      return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        ...[...pages.map((path) => toEntry(path)), ...records.flat()].slice(0, MAX_URLS),
        '</urlset>\n',
      ].join('\n');
    },
  };
}
