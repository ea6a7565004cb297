import { isApiError, unavailable } from '@cairn/contracts';
import { describeError, type Log } from '@cairn/runtime';
import { LRUCache } from 'lru-cache';
import type { TakeTurn } from '../guards/fair-queue';
import type { Freshness, Generation } from './freshness';
import { countBytes, isPage, type CachedResponse } from './response';
import { endsWithin } from './waiting';

const MAX_BYTES = 32 * 1024 * 1024;
/** How long a visitor waits for a new response when there is an old one to give. */
const PATIENCE_MS = 2000;
const RECENT_PAGES = 20;

type Make = () => Promise<CachedResponse>;

interface Entry {
  cached: CachedResponse;
  madeAt: number;
  /** With none, it is never fresh, and is only there for an outage. */
  generation?: Generation;
}

/**
 * What visitors were last given, by address. Signed-in responses never come here.
 * `removeExpired` answers what is left of an old response, if anything is.
 */
export function createCache(
  freshness: Freshness,
  log: Log,
  removeExpired: (url: string, cached: CachedResponse) => Promise<CachedResponse | undefined>,
) {
  const entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 4,
    // The body, room for its encoded forms, and the slab of Node's pool that a small buffer keeps alive.
    sizeCalculation: ({ cached }, url) => countBytes(cached) * 2 + url.length + Buffer.poolSize,
  });
  const underWay = new Map<string, { generation: Generation; making: Promise<CachedResponse> }>();
  let recentPages: string[] = [];
  let withdrawals = 0;

  function findMadeIn(generation: Generation | undefined, url: string) {
    const entry = generation && entries.get(url);
    return entry && entry.generation === generation ? entry.cached : undefined;
  }

  /** Visitors who ask at the same moment share one rendering, unless something changed between them. */
  function findUnderWay(generation: Generation, url: string) {
    const other = underWay.get(url);
    return other?.generation === generation ? other.making : undefined;
  }

  async function makeAndKeep(url: string, make: Make, generation?: Generation) {
    const [madeAt, withdrawalsSeen] = [Date.now(), withdrawals];
    const made = await make();
    const last = entries.peek(url)?.cached;
    // Most changes leave most pages as they were, and the last response is already compressed.
    const cached = last?.etag === made.etag ? last : made;
    // One begun before a withdrawal may hold what was withdrawn.
    if (cached.status !== 200 || withdrawalsSeen !== withdrawals) entries.delete(url);
    else entries.set(url, { cached, madeAt, generation: made.isVolatile ? undefined : generation });
    return cached;
  }

  function begin(generation: Generation, url: string, make: Make) {
    const making = makeAndKeep(url, make, generation).finally(() => {
      if (underWay.get(url)?.making === making) underWay.delete(url);
    });
    underWay.set(url, { generation, making });
    return making;
  }

  async function findOrMake(url: string, make: Make, takeTurn: TakeTurn) {
    const find = (generation: Generation) => findMadeIn(generation, url) ?? findUnderWay(generation, url);
    // With nothing saved, any wait for a check belongs inside the turn, whose deadline then covers it.
    const known = entries.has(url) ? await freshness.confirm() : freshness.current();
    // Each waits in their own address's line, until someone has begun it. Then they all share that.
    return (
      (known && find(known)) ??
      takeTurn(async () => {
        const generation = await freshness.confirm();
        return find(generation) ?? begin(generation, url, make);
      })
    );
  }

  async function findSaved(url: string) {
    const entry = entries.get(url);
    if (!entry) return undefined;
    const withdrawalsSeen = withdrawals;
    const cached = await removeExpired(url, entry.cached);
    if (!cached || withdrawalsSeen !== withdrawals) return undefined;
    if (cached !== entry.cached && entries.peek(url) === entry) entries.set(url, { ...entry, cached });
    const trueAt = Math.max(entry.madeAt, entry.generation?.confirmedAt ?? 0);
    return { cached, staleFor: Math.max(0, Date.now() - trueAt) };
  }

  return {
    findFresh: (url: string) => findMadeIn(freshness.current(), url),

    /** Something was withdrawn, so no old response may be given again, even in an outage. */
    discardAll() {
      const pages = [...entries].filter(([url, { cached }]) => isPage(cached) && !url.includes('?'));
      recentPages = [...new Set([...pages.map(([url]) => url), ...recentPages])].slice(0, RECENT_PAGES);
      withdrawals += 1;
      entries.clear();
    },

    /** Makes the pages that were last read before `discardAll`, so that an outage still finds some. */
    async refill(make: (url: string) => Promise<CachedResponse>) {
      const withdrawalsSeen = withdrawals;
      for (const url of recentPages) {
        if (withdrawalsSeen === withdrawals && !entries.has(url)) await makeAndKeep(url, () => make(url));
      }
    },

    /** The current response or, when it cannot be made, the last one with its age in milliseconds. */
    async read(
      url: string,
      make: Make,
      takeTurn: TakeTurn,
    ): Promise<{ cached: CachedResponse; staleFor?: number }> {
      const making = findOrMake(url, make, takeTurn);
      try {
        if (entries.has(url) && !(await endsWithin(PATIENCE_MS, making))) throw unavailable();
        return { cached: await making };
      } catch (error) {
        if (isApiError(error) && error.status < 500 && error.status !== 429) throw error;
        const last = await findSaved(url);
        // An outage is logged where it is met. Anything else would hide behind the old response.
        if (last && !isApiError(error))
          log.error({ reason: describeError(error) }, 'A page could not be made');
        return last ?? { cached: await making };
      }
    },
  };
}

export type Cache = ReturnType<typeof createCache>;
