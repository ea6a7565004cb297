import { isApiError } from '@cairn/contracts';
import type { ServiceClient } from '@cairn/runtime';
import type { ErrorRequestHandler } from 'express';
import { createResponse } from '../cache/response';
import { sendPrivately } from '../cache/send';
import type { FairQueue } from '../guards/fair-queue';
import { isSignedIn, type Visit } from '../guards/visit';
import type { Sessions } from '../sign-in/sessions';

/** Percent-encoded again, a longer address could overflow the headers of a call between parts. */
const MAX_LENGTH = 3000;

/** `/?p=12` would show the home page, and never be a 404. The home page's own parameter is `dialog`. */
export const mayBeOldHomeAddress = (url: string) => /^\/\?(?!dialog=)/.test(url);

/** The 301 for an old address, if it has one that this viewer may follow. */
export async function findRedirect(services: ServiceClient, { request, caller }: Visit) {
  const { method, url: address } = request;
  if (!['GET', 'HEAD'].includes(method) || address.length > MAX_LENGTH) return undefined;
  const query = { address, host: request.host };
  const { location } = await services.as(caller)('GET /internal/redirect', { query });
  return location ? createResponse(301, '', { Location: location }) : undefined;
}

/** For an old address under `/documents/` or `/assets/`, which fails before it reaches the pages. */
export function redirectMissingFiles(
  services: ServiceClient,
  sessions: Sessions,
  queueFor: FairQueue,
): ErrorRequestHandler {
  return async (error, request, response, next) => {
    const isApi = request.path.startsWith('/api/');
    // Some files, such as minutes as a PDF, have their address under /api/.
    const opensInTab = request.method === 'GET' && request.get('Accept')?.includes('text/html');
    if (!isApiError(error, 404) || response.locals.isPage || (isApi && !opensInTab)) return next(error);
    const visit = await sessions.identify(request, response);
    // A missing file is still a 404 during an outage.
    const moved =
      !isApi && (await queueFor(visit)(() => findRedirect(services, visit)).catch(() => undefined));
    if (moved) return sendPrivately(request, response, moved);
    // Offered for any missing file, so the offer tells nothing of this one.
    if (!isSignedIn(visit) && opensInTab) {
      const settings = await queueFor(visit)(() => services.as({})('GET /api/settings')).catch(
        () => undefined,
      );
      response.locals.offersSignIn = settings?.hasLots;
    }
    next(error);
  };
}
