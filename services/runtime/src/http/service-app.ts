import { ApiError, KEY_HEADER } from '@cairn/contracts';
import express from 'express';
import { WITHDRAWAL_HEADER } from '../database/changes';
import { appWithHealth } from './health';
import { answerErrors, noSuchRoute, sendJson } from './http';
import { sendLongList, UNLESS_LONG_HEADER } from './long-list';
import { createRouteTable } from './route-table';
import type { Runtime } from './service';
import { MAX_JSON_BYTES } from './service-client';
import type { Service } from './service.types';
import { CALL_HEADER, verifyCall } from './signing';
import { watchRequests } from './watch-requests';

const readJson = express.json({ limit: MAX_JSON_BYTES, strict: false });

/** Serves a service over HTTP. Calls must be signed. */
export function createServiceApp({ name, log, answer }: Service, { config, database }: Runtime) {
  const findRoute = createRouteTable(({ service }) => service === name);
  const app = appWithHealth(database).use(watchRequests(name, log));

  app.use(async (request, response) => {
    const { method, url } = request;
    const caller = verifyCall(config.secret, request, request.get(CALL_HEADER));
    if (!caller) throw new ApiError(403, 'This call was not signed by the site');
    const match = findRoute(method, url);
    if (!match) throw noSuchRoute();
    const { key, route } = match;
    response.locals.route = key;
    if (caller.requestId) response.set('X-Request-Id', caller.requestId);
    caller.onWithdrawal = () => void response.set(WITHDRAWAL_HEADER, 'true');
    if (route.body) await new Promise((resolve) => readJson(request, response, resolve));

    const { batches, ...result } = await answer({
      method,
      url,
      match,
      caller,
      body: request.body,
      idempotencyKey: request.get(KEY_HEADER),
      unlessLong: UNLESS_LONG_HEADER in request.headers,
      http: route.stream && { request, response },
    });
    if (batches) await sendLongList(request, response, { total: result.total, batches });
    else if (!route.stream || route.response) sendJson(response, result);
  });

  return app.use(answerErrors(log));
}
