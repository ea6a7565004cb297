import {
  formatElapsed,
  unavailable,
  withoutTracking,
  type ApiRequest,
  type Transport,
} from '@cairn/contracts';
import { noSuchRoute, type ServiceClient } from '@cairn/runtime';
import type { RequestHandler } from 'express';
import { findRoute, type Dispatch } from '../api/dispatch';
import type { Cache } from '../cache/cache';
import { isVersioned, type Freshness } from '../cache/freshness';
import { createResponse, toBody, type CachedResponse } from '../cache/response';
import { sendResponse, sendPrivately, staleHeaders } from '../cache/send';
import type { FairQueue } from '../guards/fair-queue';
import type { Limited } from '../guards/limits';
import { isSignedIn } from '../guards/visit';
import type { Sessions } from '../sign-in/sessions';
import { createFrameReads } from './frame-reads';
import { createFormReader } from './posted-form';
import { findRedirect, mayBeOldHomeAddress } from './redirects';
import type { RenderResponse } from './render-response';

interface PageParts {
  sessions: Sessions;
  services: ServiceClient;
  dispatch: Dispatch;
  cache: Cache;
  freshness: Freshness;
  renderResponse: RenderResponse;
  queueFor: FairQueue;
  limited: Limited;
}

/** The notice sits outside React's root, so the page still hydrates. */
function markWithAge(cached: CachedResponse, staleFor: number) {
  const notice = `<aside class="saved-copy" aria-label="Saved copy">The site is having trouble. This is a saved copy from ${formatElapsed(staleFor)} ago. <a href="/status">See current alerts</a></aside>`;
  const html = toBody(cached).toString().replace('<body>', `<body>${notice}`);
  return createResponse(cached.status, html, cached.headers, cached.opening?.styles);
}

export function servePages({
  sessions,
  services,
  dispatch,
  cache,
  freshness,
  renderResponse,
  queueFor,
  limited,
}: PageParts): RequestHandler {
  const shared = createFrameReads(freshness);
  const readPostedForm = createFormReader(services, limited);

  return async (request, response) => {
    const { method } = request;
    const url = withoutTracking(request.url);
    if (!['GET', 'HEAD', 'POST'].includes(method) || !url.startsWith('/')) throw noSuchRoute();
    response.locals.isPage = true;
    const visit = await sessions.identify(request, response);
    // Sent to the sign-in page, a board member would think that they had been signed out.
    if (visit.isUnchecked && /^\/admin(\/|$)/.test(request.path)) throw unavailable();
    const form = method === 'POST' ? await readPostedForm(visit) : undefined;

    async function renderPage() {
      let isVolatile = false;
      function ask(call: ApiRequest) {
        isVolatile ||= !isVersioned(findRoute(call.method, call.url)?.route);
        return dispatch(visit, call);
      }
      const transport: Transport = isSignedIn(visit) ? ask : (call) => shared(call, () => ask(call));
      return {
        ...(await renderResponse({
          url,
          form,
          user: visit.user,
          isOwner: Boolean(visit.caller.ownerIds),
          transport,
        })),
        isVolatile,
      };
    }

    /** The site's own pages come first, so a redirect hides none of them, and they pay for no lookup. */
    async function render() {
      if (mayBeOldHomeAddress(url)) return (await findRedirect(services, visit)) ?? renderPage();
      const page = await renderPage();
      return page.status === 404 ? ((await findRedirect(services, visit)) ?? page) : page;
    }

    // A link's token is as good as a password: no copy is kept, and no Referer repeats it.
    const holdsToken = 'token' in request.query;
    if (holdsToken) response.set({ 'Referrer-Policy': 'strict-origin', 'X-Robots-Tag': 'noindex' });
    if (form || isSignedIn(visit) || holdsToken)
      return sendPrivately(request, response, await queueFor(visit)(render));
    const { cached, staleFor } = await cache.read(url, render, queueFor(visit));
    await sendResponse(
      request,
      response,
      staleFor === undefined ? cached : markWithAge(cached, staleFor),
      staleHeaders(staleFor),
    );
  };
}
