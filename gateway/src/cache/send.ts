import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { countBytes, toBody, type CachedResponse, type Headers } from './response';
import { gzipAround } from './shared-styles';

type Encoding = 'br' | 'gzip' | 'identity';

const WORTH_COMPRESSING = 512;
/** With its headers, a body this long still arrives in a new connection's first round trip. */
const FIRST_TRIP_BYTES = 12_500;
/** Longer content seldom compresses to fit that beside the style sheet. */
const SHORT_CONTENT_BYTES = 20_000;

const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = constants;
// Higher qualities take fifty times as long to save a tenth. A window of 128 KB holds any page.
const BROTLI = { params: { [BROTLI_PARAM_QUALITY]: 5, [BROTLI_PARAM_LGWIN]: 17 } };
/** These run in the thread pool. */
const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body: Buffer) => promisify(gzip)(body),
  identity: (body: Buffer) => Promise.resolve(body),
};

/** Browsers send only a few different headers, and parsing one costs more than the rest of a hit. */
const negotiated = new LRUCache<string, { best: Encoding; hasGzip: boolean }>({
  max: 50,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(['br', 'gzip']);
    const best = (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
    return { best, hasGzip: accepted.includes('gzip') };
  },
});

const negotiate = ({ headers }: IncomingMessage) => negotiated.memo(headers['accept-encoding'] ?? '');

const encodedBodies = new WeakMap<CachedResponse, Partial<Record<Encoding, Promise<Buffer>>>>();

/** The smallest body that the browser accepts. Each is made once. */
async function encodeWell(request: IncomingMessage, cached: CachedResponse) {
  const encoding = countBytes(cached) < WORTH_COMPRESSING ? 'identity' : negotiate(request).best;
  const bodies = encodedBodies.get(cached) ?? {};
  encodedBodies.set(cached, bodies);
  return { encoding, body: await (bodies[encoding] ??= ENCODERS[encoding](toBody(cached))) };
}

/** A tenth of the work for a page that may never be asked for again, unless it costs the reader a round trip. */
function encodeQuickly(request: IncomingMessage, cached: CachedResponse) {
  const { opening, content } = cached;
  if (!opening || content.length > SHORT_CONTENT_BYTES) return undefined;
  if (encodedBodies.has(cached) || !negotiate(request).hasGzip) return undefined;
  const body = gzipAround(opening.head, opening.styles, content);
  return body.length <= FIRST_TRIP_BYTES ? { encoding: 'gzip', body } : undefined;
}

function toHeaders(cached: CachedResponse, extra?: Headers, sent?: { encoding: string; body: Buffer }) {
  // "no-cache" lets a browser keep the page, but has it ask whether it still holds.
  const headers: Headers = {
    'Cache-Control': 'no-cache',
    Vary: 'Accept-Encoding, Cookie',
    ETag: cached.etag,
  };
  if (sent && sent.encoding !== 'identity') headers['Content-Encoding'] = sent.encoding;
  if (sent && cached.status !== 204) headers['Content-Length'] = String(sent.body.length);
  return Object.assign(headers, extra, cached.headers);
}

const isUnchanged = ({ method, headers }: IncomingMessage, { status, etag }: CachedResponse) =>
  status === 200 && method === 'GET' && headers['if-none-match']?.includes(etag);

export async function sendResponse(
  request: IncomingMessage,
  response: ServerResponse,
  cached: CachedResponse,
  extra?: Headers,
) {
  // These replace the headers that the browser kept, so a page's own policy must be among them.
  if (isUnchanged(request, cached)) return void response.writeHead(304, toHeaders(cached, extra)).end();
  const sent = encodeQuickly(request, cached) ?? (await encodeWell(request, cached));
  response.writeHead(cached.status, toHeaders(cached, extra, sent)).end(sent.body);
}

export const sendPrivately = (request: IncomingMessage, response: ServerResponse, cached: CachedResponse) =>
  sendResponse(request, response, cached, { 'Cache-Control': 'private, no-store' });

/** Sends visitors' cache hits. The headers and body for each encoding are put together once. */
export function createHitSender(extra: Headers) {
  const prepared = new WeakMap<CachedResponse, Partial<Record<Encoding, { head: string[]; body: Buffer }>>>();

  async function prepare(request: IncomingMessage, cached: CachedResponse) {
    const sent = await encodeWell(request, cached);
    const hit = { head: Object.entries(toHeaders(cached, extra, sent)).flat(), body: sent.body };
    prepared.set(cached, { ...prepared.get(cached), [negotiate(request).best]: hit });
    return hit;
  }

  return (request: IncomingMessage, response: ServerResponse, cached: CachedResponse) => {
    if (isUnchanged(request, cached)) return void response.writeHead(304, toHeaders(cached, extra)).end();
    const hit = prepared.get(cached)?.[negotiate(request).best];
    if (hit) return void response.writeHead(200, hit.head).end(hit.body);
    prepare(request, cached)
      .then(({ head, body }) => response.writeHead(200, head).end(body))
      .catch(() => response.destroy());
  };
}

export function staleHeaders(staleFor: number | undefined): Headers {
  return staleFor === undefined ? {} : { Age: String(Math.round(staleFor / 1000)), 'X-Cairn-Stale': 'true' };
}
