import {
  dayOf,
  documentExtensionOf,
  safeFileName,
  type Api,
  type LibraryEntry,
  type Page,
  type Paging,
} from '@cairn/contracts';

const PAGE_SIZE = 200;

/** A whole list, asked for in pages so that no one call is long. */
async function whole<Item>(ask: (options: { query: Paging }) => Promise<Page<Item>>) {
  const items: Item[] = [];
  for (;;) {
    const page = await ask({ query: { limit: PAGE_SIZE, offset: items.length } });
    items.push(...page.items);
    if (page.items.length < PAGE_SIZE) return items;
  }
}

/** One at a time, so that residents' requests are not crowded out. */
async function extended<Item, More>(items: Item[], moreOf: (item: Item) => Promise<More>) {
  const results: (Item & More)[] = [];
  for (const item of items) results.push({ ...item, ...(await moreOf(item)) });
  return results;
}

/** The id keeps two files of one name apart. */
function fileOf({ id, date, title, originalName }: LibraryEntry) {
  const name = safeFileName(title.replace(/\.\w{2,4}$/, ''));
  return `documents/${date.slice(0, 4)}/${name} ${id.slice(0, 8)}.${documentExtensionOf(originalName) ?? 'bin'}`;
}

/** All that a visitor may see. A document whose bytes are lost is listed, with no `file`. */
export async function readPublicRecord(api: Api, sizeOf: (key: string) => Promise<number | undefined>) {
  return {
    madeOn: dayOf(Date.now()),
    settings: await api('GET /api/settings'),
    meetings: await extended(
      await whole((paging) => api('GET /api/meeting-notes', paging)),
      async ({ id }) => {
        const { amendments, redactions } = await api('GET /api/meeting-notes/:id/proceedings', {
          params: { id },
        });
        return { amendments, redactions };
      },
    ),
    decisions: await whole((paging) => api('GET /api/motions', paging)),
    documents: await extended(await whole((paging) => api('GET /api/library', paging)), async (entry) => ({
      file: (await sizeOf(entry.objectPath)) === undefined ? null : fileOf(entry),
    })),
    projects: await extended(await whole((paging) => api('GET /api/projects', paging)), async ({ id }) => ({
      updates: (await api('GET /api/projects/:id/updates', { params: { id } })).items,
    })),
    announcements: await extended(
      await whole((paging) => api('GET /api/announcements', paging)),
      async ({ id }) => ({
        updates: await api('GET /api/announcements/:id/updates', { params: { id } }),
      }),
    ),
    events: await whole((paging) => api('GET /api/events', paging)),
    board: await whole((paging) => api('GET /api/board-members', paging)),
    pastTerms: await whole((paging) => api('GET /api/past-terms', paging)),
    pages: await api('GET /internal/published-pages'),
    links: await whole((paging) => api('GET /api/local-links', paging)),
  };
}

export type PublicRecord = Awaited<ReturnType<typeof readPublicRecord>>;
