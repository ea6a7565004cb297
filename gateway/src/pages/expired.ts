import { unavailable } from '@cairn/contracts';
import type { RenderResponse } from './render-response';
import { createResponse, isPage, toBody, type CachedResponse } from '../cache/response';

/** Takes the records with these ids out of every list, and out of the `total` beside it. */
function withoutRecords(data: unknown, ids: string[]): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    const kept = data.filter((item: { id?: string } | null) => !ids.includes(item?.id ?? ''));
    return kept.map((item) => withoutRecords(item, ids));
  }
  const rest = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, withoutRecords(value, ids)]),
  );
  if ('items' in data && Array.isArray(data.items) && typeof rest.total === 'number')
    rest.total -= data.items.length - (rest.items as unknown[]).length;
  return rest;
}

function trimList({ status, content, headers }: CachedResponse, ids: string[]) {
  const page = { items: JSON.parse(content.toString()) as unknown, total: Number(headers['X-Total-Count']) };
  const { items, total } = withoutRecords(page, ids) as typeof page;
  return createResponse(status, JSON.stringify(items), { ...headers, 'X-Total-Count': String(total) });
}

/** Takes expired announcements out of a saved copy, with no service to ask. One that cannot do without them goes. */
export function createExpiredRemover(listExpired: () => string[], renderResponse: RenderResponse) {
  async function trim(url: string, cached: CachedResponse, ids: string[]) {
    if (!isPage(cached)) return 'X-Total-Count' in cached.headers ? trimList(cached, ids) : undefined;
    const earlier = { html: toBody(cached).toString(), edit: (data: unknown) => withoutRecords(data, ids) };
    const transport = () => Promise.reject(unavailable());
    return renderResponse({ url, user: null, transport, earlier }).catch(() => undefined);
  }

  return async function removeExpired(url: string, cached: CachedResponse) {
    const findIn = (saved: CachedResponse) =>
      listExpired().filter((id) => url.includes(id) || toBody(saved).includes(id));
    const ids = findIn(cached);
    if (ids.length === 0) return cached;
    const trimmed = await trim(url, cached, ids);
    return trimmed?.status === 200 && findIn(trimmed).length === 0 ? trimmed : undefined;
  };
}
