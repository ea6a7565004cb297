import type { OutgoingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import type { ByteRange } from '../storage/storage.types';

interface Download {
  size: number;
  etag: string;
  headers: OutgoingHttpHeaders;
  read: (range?: ByteRange) => Promise<Readable>;
}

/** Supports a single range, for resuming downloads. Any other request gets the whole file. */
function parseRange(request: Request, size: number, etag: string) {
  const ranges = (request.get('If-Range') ?? etag) === etag && request.range(size, { combine: true });
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

export async function sendBytes(
  request: Request,
  response: Response,
  { size, etag, headers, read }: Download,
) {
  response.set({ ETag: etag, 'Accept-Ranges': 'bytes' });
  if (request.fresh) return void response.status(304).end();

  const range = parseRange(request, size, etag);
  const bytes = request.method === 'HEAD' ? [] : await read(range);
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'Content-Length': range ? range.end - range.start + 1 : size,
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  await pipeline(bytes, response);
}
