import { needsSignIn, unavailable, type ApiRequest, type ApiResponse, type Route } from '@cairn/contracts';
import {
  createRouteTable,
  noSuchRoute,
  parseRequest,
  requireAccess,
  toApiResponse,
  type ServiceClient,
} from '@cairn/runtime';
import type { Limited } from '../guards/limits';
import type { GatewayHandlers, Visit } from '../guards/visit';

export const findRoute = createRouteTable(({ access }) => access !== 'internal');

export function guard(route: Route, { caller, isUnchecked }: Visit) {
  // A 401 during an outage would tell someone that they had been signed out.
  if (needsSignIn(route.access) && isUnchecked) throw unavailable();
  requireAccess(route, caller);
}

/** Handles one JSON call, from outside or from a page that is being rendered. */
export function createDispatcher(
  services: ServiceClient,
  ownHandlers: GatewayHandlers,
  afterWrite: () => Promise<void>,
  limited: Limited,
  findTimeZone: () => string | undefined,
) {
  return async function dispatch(visit: Visit, call: ApiRequest): Promise<ApiResponse> {
    const found = findRoute(call.method, call.url);
    if (!found) throw noSuchRoute();
    const { key, route } = found;
    guard(route, visit);

    if (route.service === 'gateway') {
      const handle = ownHandlers[key as keyof GatewayHandlers] as (call: object) => Promise<unknown>;
      return toApiResponse(route, await handle({ visit, ...parseRequest(found, call.url, call.body) }));
    }

    // A write looks the zone up for itself, since another gateway may have just changed it.
    const caller = call.method === 'GET' ? { ...visit.caller, timeZone: findTimeZone() } : visit.caller;
    const response = await limited(key, route, visit, () => services.send(call, caller));
    if (call.method !== 'GET' && !route.keepsCache && response.status < 400) await afterWrite();
    return response;
  };
}

export type Dispatch = ReturnType<typeof createDispatcher>;
