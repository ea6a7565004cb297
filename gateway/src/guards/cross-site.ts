import { ApiError, toUrl } from '@cairn/contracts';
import type { Request, RequestHandler } from 'express';

const READS = ['GET', 'HEAD', 'OPTIONS'];

/** Mail programs post here from anywhere, in any encoding. The token authorizes it, and cookies are ignored. */
export const isUnsubscribing = ({ method, path, query }: Request) =>
  method === 'POST' && path === '/subscription/unsubscribe' && 'token' in query;

function isFromThisSite(request: Request, publicUrl: string) {
  const site = request.get('Sec-Fetch-Site');
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return false;
  const origin = request.get('Origin');
  // Browsers always send one of the two on a write, so with neither this is a program.
  if (origin === undefined || origin === publicUrl) return true;
  const url = toUrl(origin);
  return url !== undefined && url.host === request.get('Host');
}

export function refuseCrossSiteWrites(publicUrl: string): RequestHandler {
  return (request, _, next) => {
    if (READS.includes(request.method) || isUnsubscribing(request) || isFromThisSite(request, publicUrl))
      return next();
    throw new ApiError(403, 'This request came from another site, so it was refused');
  };
}
