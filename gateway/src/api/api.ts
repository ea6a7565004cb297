import {
  toApiError,
  KEY_HEADER,
  REPLAY_HEADER,
  type ApiResponse,
  type Method,
  type Route,
} from '@cairn/contracts';
import { LIST_TOO_LONG, noSuchRoute, type ServiceClient } from '@cairn/runtime';
import type { RequestHandler } from 'express';
import type { Cache } from '../cache/cache';
import { isVersioned } from '../cache/freshness';
import { createResponse } from '../cache/response';
import { sendResponse, sendPrivately, staleHeaders } from '../cache/send';
import { readJson } from '../guards/bodies';
import { createFairQueue, type FairQueue } from '../guards/fair-queue';
import type { Limited } from '../guards/limits';
import { createDownloadLimit } from '../guards/open-downloads';
import { isSignedIn } from '../guards/visit';
import type { Sessions } from '../sign-in/sessions';
import { findRoute, guard, type Dispatch } from './dispatch';
import { pipeThrough } from './pipe-through';

interface ApiParts {
  sessions: Sessions;
  dispatch: Dispatch;
  cache: Cache;
  services: ServiceClient;
  afterWrite: () => Promise<void>;
  limited: Limited;
  queueFor: FairQueue;
}

function toResponse(response: ApiResponse, { mediaType }: Route) {
  const { status, body, total, isReplay } = response;
  if (status >= 500) throw toApiError(response);
  if (mediaType && typeof body === 'string') {
    return createResponse(status, body, { 'Content-Type': `${mediaType}; charset=utf-8` });
  }
  return createResponse(status, body === undefined ? '' : JSON.stringify(body), {
    ...(body !== undefined && { 'Content-Type': 'application/json; charset=utf-8' }),
    ...(total !== undefined && { 'X-Total-Count': String(total) }),
    ...(isReplay && { [REPLAY_HEADER]: 'true' }),
  });
}

/** Serves the routes of the contracts, and passes every other address on to the pages. */
export function serveApi({
  sessions,
  dispatch,
  cache,
  services,
  afterWrite,
  limited,
  queueFor,
}: ApiParts): RequestHandler {
  const limitDownloads = createDownloadLimit();
  // A separate queue, so that slow storage never holds up a page.
  const fileQueueFor = createFairQueue();

  return async (request, response, next) => {
    const { url, path } = request;
    const method = (request.method === 'HEAD' ? 'GET' : request.method) as Method;
    if (method === 'GET' && path === '/api/login') return response.redirect('/login');

    const { key, route } = findRoute(method, url) ?? {};
    if (!key || !route) return next(/^\/api(\/|$)/.test(path) ? noSuchRoute() : undefined);
    response.locals.route = key;
    const visit = await sessions.identify(request, response);
    guard(route, visit);
    if (route.stream) {
      limitDownloads(key, route, visit);
      // Counted at the start, or disconnecting just before the end would evade the limit.
      await limited(key, route, visit, () => Promise.resolve({ status: 200 }));
      const after = route.keepsCache ? () => Promise.resolve() : afterWrite;
      return pipeThrough(services, visit, after, fileQueueFor(visit), route.deadlineMs);
    }

    const body = route.body && (await readJson(request, response));
    const idempotencyKey = method === 'GET' ? undefined : request.get(KEY_HEADER);
    const call = { method, url, body, idempotencyKey, unlessLong: route.canBeLong };
    const answer = async () => ({
      ...toResponse(await dispatch(visit, call), route),
      isVolatile: !isVersioned(route),
    });
    // Signing in has limits of its own, and must not wait behind a crawler.
    if (route.service === 'gateway') return sendPrivately(request, response, await answer());
    const isPrivate = method !== 'GET' || isSignedIn(visit);
    // Feed readers add cache-busting parameters, which do not change the response.
    const { cached, staleFor } = isPrivate
      ? { cached: await queueFor(visit)(answer), staleFor: undefined }
      : await cache.read(route.query ? url : path, answer, queueFor(visit));
    if (route.canBeLong && cached.status === LIST_TOO_LONG)
      return pipeThrough(services, visit, afterWrite, queueFor(visit));
    await (isPrivate
      ? sendPrivately(request, response, cached)
      : sendResponse(request, response, cached, staleHeaders(staleFor)));
  };
}
