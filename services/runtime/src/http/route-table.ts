import { parse as parseQuery } from 'node:querystring';
import { ApiError, parseInput, routes, splitRouteKey, type Route, type RouteKey } from '@cairn/contracts';
import { match } from 'path-to-regexp';

export interface RouteMatch {
  key: RouteKey;
  route: Route;
  params: Record<string, string>;
}

function decodeParam(value: string) {
  try {
    const decoded = decodeURIComponent(value);
    if (!decoded.includes('\0')) return decoded;
  } catch {
    // Refused below, like a NUL.
  }
  throw new ApiError(400, 'The address holds a character that is not allowed');
}

/** Finds the contract for a request, among the routes that `include` keeps. The first match wins. */
export function createRouteTable(include: (route: Route) => boolean) {
  const table = (Object.entries(routes) as [RouteKey, Route][])
    .filter(([, route]) => include(route))
    .map(([key, route]) => {
      const { method, path } = splitRouteKey(key);
      const [prefix = ''] = path.toLowerCase().split(':');
      return {
        key,
        route,
        method,
        prefix,
        matches: match<Record<string, string>>(path, { decode: decodeParam }),
      };
    });

  return (requestMethod: string, url: string): RouteMatch | undefined => {
    const [path = ''] = url.split('?');
    const [wanted, lowerPath] = [requestMethod === 'HEAD' ? 'GET' : requestMethod, path.toLowerCase()];
    for (const { key, route, method, prefix, matches } of table) {
      // The prefix rules out most routes for far less than their patterns would cost.
      const found = method === wanted && lowerPath.startsWith(prefix) && matches(path);
      if (found) return { key, route, params: found.params };
    }
    return undefined;
  };
}

/** A request's input, checked against its contract. */
export function parseRequest({ route, params }: RouteMatch, url: string, body: unknown) {
  const [, search = ''] = /\?([^#]*)/.exec(url) ?? [];
  return {
    params,
    query: route.query && parseInput(route.query, parseQuery(search)),
    body: route.body && parseInput(route.body, body),
  };
}
