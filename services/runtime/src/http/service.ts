import {
  ApiError,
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
import type { Request, Response } from 'express';
import type { SiteConfig } from '../base/config';
import { childLog, type Log } from '../base/log';
import type { Database } from '../database/database';
import { answerOnce } from '../database/idempotency';
import type { Caller } from '../database/table';
import { requireAccess } from './access';
import { isLongList, LIST_TOO_LONG } from './long-list';
import { parseRequest } from './route-table';
import type { ServiceClient } from './service-client';
import type { Service, ServiceRequest, ServiceResponse } from './service.types';

/** The dependencies that each part of the site starts with. */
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
  request: Routes[Key] extends { stream: true } ? Request : undefined;
  response: Routes[Key] extends { stream: true } ? Response : undefined;
}

export type Handlers<Keys extends PropertyKey> = {
  [Key in Extract<Keys, RouteKey>]: (call: Call<Key>) => Promise<AnswerOf<Key>>;
};

export type RoutesOf<Name> = {
  [Key in RouteKey]: Routes[Key]['service'] extends Name ? Key : never;
}[RouteKey];

export function toApiResponse(route: Route, answer: unknown): ApiResponse {
  if (!route.list) return route.response ? { status: route.status ?? 200, body: answer } : { status: 204 };
  const { items, total } = answer as Page<unknown>;
  return { status: 200, body: items, total };
}

/** The compiler insists on a handler for each route that the contracts give the service. */
export function createService<Name extends ServiceName>(
  name: Name,
  { config, database, log }: Runtime,
  handlers: Handlers<RoutesOf<Name>>,
): Service {
  // Widened first: the linter takes many minutes over a cast from the union of every handler.
  const byKey: Record<string, unknown> = handlers;

  async function answer(request: ServiceRequest): Promise<ServiceResponse> {
    const { method, url, match, caller, idempotencyKey: key, http } = request;
    requireAccess(match.route, caller);
    const input = parseRequest(match, url, request.body);
    const handle = byKey[match.key] as (call: object) => Promise<unknown>;
    const run = () => handle({ ...input, caller, ...http });
    const hasAnswer = Boolean(match.route.response);
    const { answer, isReplay } =
      key === undefined
        ? { answer: await run(), isReplay: false }
        : await answerOnce(
            database,
            config.secret,
            { key, caller, method, url, body: input.body, file: http?.request, hasAnswer },
            run,
          );
    if (!isLongList(answer)) return { ...toApiResponse(match.route, answer), isReplay };
    if (request.unlessLong) throw new ApiError(LIST_TOO_LONG, 'The list is too long to be read whole');
    return { status: 200, total: answer.total, batches: answer.batches, isReplay };
  }

  return { name, log: childLog(name, log), answer };
}
