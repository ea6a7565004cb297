import type { z } from 'zod';
import type { Permission } from './viewer';

export type ServiceName = 'content' | 'documents' | 'identity';
export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export const LONG_LIST = 2000;

export interface Route {
  service: ServiceName | 'gateway';
  /** Who may call it: anyone, only the site's own parts, an owner who has signed in, or an account with this permission. */
  access: 'public' | 'internal' | 'owner' | Permission;
  query?: z.ZodType<unknown, Record<string, unknown>>;
  body?: z.ZodType;
  /** The response schema. With neither this nor `list`, the route returns 204. */
  response?: z.ZodType;
  /** The response is text of this type, which the gateway sends unchanged and caches like any read. */
  mediaType?: string;
  /** The item schema of a paged response, sent as an array with its total in `X-Total-Count`. */
  list?: z.ZodType;
  /** Past `LONG_LIST` items, the list is sent in batches, and the gateway pipes it through uncached. */
  canBeLong?: true;
  status?: 201 | 202;
  /**
   * Rate limit on successful calls per network address. Further calls get a 429 with `tooMany`, or are dropped and
   * given the route's usual status with the message `answerAnyway`. An account with the permission `spares` has none.
   */
  limit?: { accepted: number; minutes: number; spares?: Permission } & (
    { tooMany: string } | { answerAnyway: string }
  );
  /** For a streaming route: the most concurrent responses per network address, on each gateway. */
  openPerAddress?: number;
  /** Bytes go in or out, not JSON: the gateway pipes them through and never caches them. */
  stream?: true;
  /** For a download that is made on request, or a test of another server: how long its answer may take to begin. */
  deadlineMs?: number;
  /** A write that changes nothing public, and so does not invalidate the cache. */
  keepsCache?: true;
}

/** Routes are keyed by method and path, so a client names one without loading its schemas. */
export type RouteList = Record<`${Method} /${string}`, Route>;

export interface Page<Item> {
  items: Item[];
  total: number;
}

export const needsSignIn = (access: Route['access']): access is 'owner' | Permission =>
  access !== 'public' && access !== 'internal';

export function splitRouteKey(key: string) {
  const [method, path] = key.split(' ') as [Method, string];
  return { method, path };
}

export function mapPage<From, To>({ items, total }: Page<From>, convert: (item: From) => To): Page<To> {
  return { items: items.map((item) => convert(item)), total };
}
