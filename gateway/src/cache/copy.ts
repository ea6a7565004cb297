import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';

type Headers = Record<string, string>;

/** A finished response. Each compressed form is made once, when someone first needs it. */
export interface Copy {
  status: number;
  headers: Headers;
  etag: string;
  body: Buffer;
  br?: Buffer;
  gzip?: Buffer;
}

const WORTH_COMPRESSING = 512;
const COMPRESSORS = {
  // Higher qualities take fifty times as long to save a tenth.
  br: (body: Buffer) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Buffer) => gzipSync(body),
};

function encodingFor(request: IncomingMessage) {
  const accepted = new Negotiator(request).encodings(['br', 'gzip']);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

export function createCopy(status: number, text: string, headers: Headers): Copy {
  const body = Buffer.from(text);
  // A page of a list can stay the same while its total changes, so the headers count too.
  const hash = createHash('sha1')
    .update(JSON.stringify([status, headers]))
    .update(body);
  return { status, headers, body, etag: `W/"${hash.digest('base64url')}"` };
}

export function sendCopy(request: IncomingMessage, response: ServerResponse, copy: Copy, extra?: Headers) {
  // "no-cache" lets a browser keep the page, but has it ask whether it still holds.
  const headers: Headers = {
    'Cache-Control': 'no-cache',
    Vary: 'Accept-Encoding, Cookie',
    ETag: copy.etag,
    ...extra,
  };
  if (
    copy.status === 200 &&
    request.headers['if-none-match']?.includes(copy.etag) &&
    request.method === 'GET'
  ) {
    // These replace the headers that the browser kept, so a page's own policy must be among them.
    return void response.writeHead(304, Object.assign(headers, copy.headers)).end();
  }

  const encoding = copy.body.length >= WORTH_COMPRESSING && encodingFor(request);
  const body = encoding ? (copy[encoding] ??= COMPRESSORS[encoding](copy.body)) : copy.body;
  if (encoding) headers['Content-Encoding'] = encoding;
  if (copy.status !== 204) headers['Content-Length'] = String(body.length);
  response.writeHead(copy.status, Object.assign(headers, copy.headers)).end(body);
}

export function sendPrivately(request: IncomingMessage, response: ServerResponse, copy: Copy) {
  sendCopy(request, response, copy, { 'Cache-Control': 'private, no-store' });
}

export function staleHeaders(staleFor: number | undefined): Headers {
  return staleFor === undefined ? {} : { Age: String(Math.round(staleFor / 1000)), 'X-Cairn-Stale': 'true' };
}
