import { parse as parseQuery } from 'node:querystring';
import { parseInput, unavailable, type ApiRequest, type ApiResponse, type Route } from '@cairn/contracts';
import {
  createRouteTable,
  noSuchRoute,
  requireSignIn,
  responseFor,
  type ServiceClient,
} from '@cairn/runtime';
import type { Cache } from '../cache/cache';
import type { GatewayHandlers } from '../sign-in/accounts.routes';
import type { Visit } from '../sign-in/sessions';

export const findRoute = createRouteTable(({ access }) => access !== 'internal');

export function guard(route: Route, { caller, isUnchecked }: Visit) {
  // A 401 during an outage would tell a board member that they had been signed out.
  if (!route.access && isUnchecked) throw unavailable();
  requireSignIn(route, caller);
}

/** Answers one JSON call, whether it came from outside or from a page that is being rendered. */
export function createDispatcher(services: ServiceClient, cache: Cache, ownHandlers: GatewayHandlers) {
  return async function dispatch(visit: Visit, call: ApiRequest): Promise<ApiResponse> {
    const found = findRoute(call.method, call.url);
    if (!found) throw noSuchRoute();
    const { key, route } = found;
    guard(route, visit);

    if (route.service === 'gateway') {
      const query = route.query && parseInput(route.query, { ...parseQuery(call.url.split('?')[1] ?? '') });
      const body = route.body && parseInput(route.body, call.body);
      const handle = ownHandlers[key as keyof GatewayHandlers] as (call: object) => Promise<unknown>;
      return responseFor(route, await handle({ visit, query, body }));
    }

    const response = await services.send(call, visit.caller);
    // Postgres will say so too, but the writer's very next request must already see the change.
    if (call.method !== 'GET' && response.status < 400) cache.notice('changed');
    return response;
  };
}

export type Dispatch = ReturnType<typeof createDispatcher>;
