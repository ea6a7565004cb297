import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  ApiError,
  createApi,
  KEY_HEADER,
  REPLAY_HEADER,
  unavailable,
  type ApiRequest,
  type ApiResponse,
  type ServiceName,
} from '@cairn/contracts';
import { WITHDRAWAL_HEADER } from '../database/changes';
import type { Log } from '../base/log';
import { callDirectly } from './direct-call';
import { UNLESS_LONG_HEADER } from './long-list';
import { callAnyReplica, noAnswer, type Call } from './replicas/call';
import { watchReplicas, type Replicas, type Resolve } from './replicas/replicas';
import { createRouteTable } from './route-table';
import type { Service } from './service.types';
import { CALL_HEADER, signCall } from './signing';
import type { Caller } from '../database/table';

const DEADLINE_MS = 8000;
/** Node allows 16 KB for the address and the headers together. */
const MAX_URL_LENGTH = 15_000;
/** The gateway limits bodies to 1 MB, but serializing one again can lengthen it. */
export const MAX_JSON_BYTES = 8 * 1024 * 1024;
const URL_TOO_LONG = 'The address is too long';

/** Undefined for an empty body. */
export async function readJsonBody(response: IncomingMessage): Promise<unknown> {
  const body = await text(response);
  // Node sends this itself, with no body, before the service sees the request.
  if (response.statusCode === 431) return { message: URL_TOO_LONG };
  return body ? JSON.parse(body) : undefined;
}

function toJson(body: unknown) {
  try {
    return body === undefined ? '' : JSON.stringify(body);
  } catch {
    // JSON.parse reads nesting of any depth, but JSON.stringify runs out of stack.
    throw new ApiError(400, 'The request body is nested too deeply');
  }
}

async function readResponse(answer: IncomingMessage): Promise<ApiResponse> {
  const total = answer.headers['x-total-count'];
  return {
    status: answer.statusCode ?? 503,
    body: await readJsonBody(answer),
    total: total ? Number(total) : undefined,
    isReplay: REPLAY_HEADER in answer.headers,
  };
}

export interface ServiceLocation {
  urls: string[];
  /** The service itself, when it runs in this process. All but the routes that stream then skip HTTP. */
  local?: Service;
}

/** Calls to the services. `locate` is first asked at a service's first call, so parts may start in any order. */
export function createServiceClient(
  secret: string,
  locate: (service: ServiceName) => ServiceLocation,
  log: Log,
  resolve?: Resolve,
) {
  const findRoute = createRouteTable(({ service }) => service !== 'gateway');
  const replicasByService: Partial<Record<ServiceName, Replicas>> = {};

  function findService({ method, url }: Call) {
    const match = findRoute(method, url);
    if (!match) throw new Error(`No service answers ${method} ${url}`);
    return { match, service: match.route.service as ServiceName };
  }

  /** `read` is part of the call, and is retried with it. */
  async function callOverHttp<Result>(
    call: Call,
    caller: Caller,
    read: (answer: IncomingMessage) => Result | Promise<Result>,
    deadlineMs?: number,
  ) {
    const { service } = findService(call);
    const replicas = (replicasByService[service] ??= watchReplicas(
      locate(service).urls,
      log.child({ service }),
      resolve,
    ));
    const headers = { ...call.headers, [CALL_HEADER]: signCall(secret, call, caller) };

    const controller = new AbortController();
    const deadline = deadlineMs ? setTimeout(() => controller.abort(noAnswer()), deadlineMs) : undefined;
    if (call.signal?.aborted) controller.abort();
    call.signal?.addEventListener('abort', () => controller.abort());
    try {
      return await callAnyReplica(replicas, { ...call, headers, signal: controller.signal }, (answer) => {
        if (answer.headers[WITHDRAWAL_HEADER]) caller.onWithdrawal?.();
        return read(answer);
      });
    } catch (error) {
      throw unavailable(error);
    } finally {
      clearTimeout(deadline);
    }
  }

  async function send({ body, ...request }: ApiRequest, caller: Caller): Promise<ApiResponse> {
    const { method, url, idempotencyKey, unlessLong } = request;
    const json = toJson(body);
    const bytes = Buffer.byteLength(json);
    // What HTTP cannot carry is refused here, so that a direct call is refused too.
    if (url.length > MAX_URL_LENGTH) return { status: 431, body: { message: URL_TOO_LONG } };
    if (bytes > MAX_JSON_BYTES) return { status: 413, body: { message: 'The request is too large' } };

    const { match, service } = findService({ method, url });
    const { local } = locate(service);
    const { deadlineMs = DEADLINE_MS } = match.route;
    if (local && !match.route.stream)
      return callDirectly(local, { ...request, match, json }, caller, deadlineMs);
    const headers = {
      'content-type': 'application/json',
      'content-length': bytes,
      ...(idempotencyKey !== undefined && { [KEY_HEADER]: idempotencyKey }),
      ...(unlessLong && { [UNLESS_LONG_HEADER]: 'true' }),
    };
    return callOverHttp({ method, url, headers, body: json }, caller, readResponse, deadlineMs);
  }

  return {
    /** For streaming routes. Resolves when the headers arrive; the deadline covers only that. */
    open: (call: Call, caller: Caller, deadlineMs?: number) =>
      callOverHttp(call, caller, (answer) => answer, deadlineMs),
    send,
    /** The typed client, acting for this caller. */
    as: (caller: Caller) => createApi((call) => send(call, caller)),
    close: () => Object.values(replicasByService).forEach((replicas) => replicas.close()),
  };
}

export type ServiceClient = ReturnType<typeof createServiceClient>;
