import {
  ApiError,
  KEY_HEADER,
  parseInput,
  type Actor,
  type AnswerOf,
  type ApiResponse,
  type Page,
  type ParamsOf,
  type ParsedOf,
  type Permission,
  type Route,
  type RouteKey,
  type Routes,
  type ServiceName,
} from '@cairn/contracts';
import express, { type Request, type Response } from 'express';
import { WITHDRAWAL_HEADER } from '../database/changes';
import type { SiteConfig } from '../base/config';
import type { Database } from '../database/database';
import { requireAccess } from './access';
import { appWithHealth } from './health';
import { answerErrors, noSuchRoute, sendJson } from './http';
import { answerOnce } from '../database/idempotency';
import { logOf, type Log } from '../base/log';
import { isLongList, sendLongList } from './long-list';
import { createRouteTable } from './route-table';
import type { ServiceClient } from './service-client';
import { CALL_HEADER, verifyCall } from './signing';
import type { Caller } from '../database/table';
import { watchRequests } from './watch-requests';

/** What each part of the site is handed when it starts. */
export interface Runtime {
  config: SiteConfig;
  database: Database;
  services: ServiceClient;
  log: Log;
}

export type SignedInCaller = Caller & { actor: Actor };

interface Call<Key extends RouteKey> {
  params: ParamsOf<Key>;
  query: ParsedOf<Key, 'query'>;
  body: ParsedOf<Key, 'body'>;
  caller: Routes[Key] extends { access: Permission } ? SignedInCaller : Caller;
  /** For the routes that stream. */
  request: Request;
  response: Response;
}

export type Handlers<Keys extends PropertyKey> = {
  [Key in Keys & RouteKey]: (call: Call<Key>) => Promise<AnswerOf<Key>>;
};

export type RoutesOf<Name> = {
  [Key in RouteKey]: Routes[Key]['service'] extends Name ? Key : never;
}[RouteKey];

export function responseFor(route: Route, answer: unknown): ApiResponse {
  if (!route.list) return route.response ? { status: route.status ?? 200, body: answer } : { status: 204 };
  const { items, total } = answer as Page<unknown>;
  return { status: 200, body: items, total };
}

/** A service's HTTP app. The compiler insists on a handler for each route that the contracts give it. */
export function createService<Name extends ServiceName>(
  name: Name,
  { config, database, log: siteLog }: Runtime,
  handlers: Handlers<RoutesOf<Name>>,
) {
  const findRoute = createRouteTable(({ service }) => service === name);
  const log = logOf(name, siteLog);
  const app = appWithHealth(database).use(watchRequests(name, log));

  app.use((request, response, next) => {
    response.locals.caller = verifyCall(config.secret, request, request.get(CALL_HEADER));
    next(response.locals.caller ? undefined : new ApiError(403, 'This call was not signed by the site'));
  });

  // The gateway holds bodies to 1 MB; writing one out again can lengthen it.
  const readJson = express.json({ limit: '8mb', strict: false });

  app.use(async (request, response) => {
    const found = findRoute(request.method, request.url);
    if (!found) throw noSuchRoute();
    const { key, route, params } = found;
    response.locals.route = key;
    const caller = response.locals.caller as Caller;
    if (caller.requestId) response.set('X-Request-Id', caller.requestId);
    caller.onWithdrawal = () => void response.set(WITHDRAWAL_HEADER, 'true');
    requireAccess(route, caller);

    if (route.body) await new Promise((resolve) => readJson(request, response, resolve));
    const query = route.query && parseInput(route.query, request.query);
    const body = route.body && parseInput(route.body, request.body);
    // Widened first: the linter takes many minutes over a cast from the union of every handler.
    const byKey: Record<string, unknown> = handlers;
    const handle = byKey[key] as (call: object) => Promise<unknown>;
    const run = () => handle({ params, query, body, caller, request, response });
    const idempotencyKey = request.get(KEY_HEADER);
    const { answer, isReplay } =
      idempotencyKey === undefined
        ? { answer: await run(), isReplay: false }
        : await answerOnce(
            database,
            config.secret,
            { key: idempotencyKey, caller, request, body, hasAnswer: Boolean(route.response) },
            run,
          );

    if (isLongList(answer)) await sendLongList(request, response, answer);
    else if (!route.stream || route.response) sendJson(response, { ...responseFor(route, answer), isReplay });
  });

  return app.use(answerErrors(log));
}
