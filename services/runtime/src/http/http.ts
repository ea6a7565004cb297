import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApiError, isApiError, REPLAY_HEADER, unavailable, type ApiResponse } from '@cairn/contracts';
import express, { type ErrorRequestHandler, type Response } from 'express';
import { prepareToDrain } from './drain';
import type { Log } from '../base/log';

// Express swaps each request's prototype, which deoptimizes Node's HTTP code. These classes start with it.
// https://github.com/expressjs/express/issues/5998
class AppRequest extends IncomingMessage {}
class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
const PROTOTYPES = {
  request: Object.setPrototypeOf(AppRequest.prototype, express.request) as object,
  response: Object.setPrototypeOf(AppResponse.prototype, express.response) as object,
};

export function createApp() {
  const app = express().disable('x-powered-by').disable('etag');
  Object.assign(app, PROTOTYPES);
  // Every app shares the prototypes, so `app` must be set per request.
  return app.use((request, response, next) => {
    request.app = response.app = app;
    next();
  });
}

export async function listen(handler: RequestListener, host: string, port: number) {
  const server = createServer(
    {
      IncomingMessage: AppRequest,
      ServerResponse: AppResponse,
      // An hour allows a 50 MB upload on a weak signal. Keep-alive outlasts that of clients and proxies.
      requestTimeout: 3_600_000,
      headersTimeout: 30_000,
      keepAliveTimeout: 65_000,
    },
    handler,
  );
  const close = prepareToDrain(server);
  await once(server.listen(port, host), 'listening');
  return { port: (server.address() as AddressInfo).port, close };
}

export function sendJson(response: Response, { status, body, total, isReplay }: ApiResponse) {
  if (isReplay) response.set(REPLAY_HEADER, 'true');
  if (total !== undefined) response.set('X-Total-Count', String(total));
  if (body === undefined) response.status(status).end();
  else response.status(status).json(body);
}

/** Any error but an ApiError is logged and becomes a 503. */
export function toApiError(error: unknown, log: Log, about: object): ApiError {
  const answer = isApiError(error) ? error : unavailable(error);
  if (answer.cause) log.error({ ...about, err: answer.cause }, 'A request failed');
  return answer;
}

export function answerErrors(log: Log): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error, request, response, _next) => {
    if (response.headersSent || response.destroyed) return void response.destroy();
    const { method, path } = request;
    const answer = toApiError(error, log, { method, path, requestId: response.get('X-Request-Id') });
    response.set('Cache-Control', 'no-store').status(answer.status).json(answer);
  };
}

export function noSuchRoute() {
  return new ApiError(404, 'There is nothing at this address');
}
