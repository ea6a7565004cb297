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
import { callAnyOf, noAnswer, type Call } from './replicas/call';
import { followReplicas, type Replicas, type Resolve } from './replicas/replicas';
import { createRouteTable } from './route-table';
import { CALL_HEADER, signCall } from './signing';
import type { Caller } from '../database/table';

const DEADLINE_MS = 8000;

/** The JSON of a service's answer. Some answers have none. */
export async function bodyOf(response: IncomingMessage): Promise<unknown> {
  const body = await text(response);
  // Node refuses these itself, with no words, before the service sees the request.
  if (response.statusCode === 431) return { message: 'The address is too long' };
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

async function readWhole(answer: IncomingMessage): Promise<ApiResponse> {
  const total = answer.headers['x-total-count'];
  return {
    status: answer.statusCode ?? 503,
    body: await bodyOf(answer),
    total: total ? Number(total) : undefined,
    isReplay: REPLAY_HEADER in answer.headers,
  };
}

/** Signed calls to the services. `urlsOf` is asked at a service's first call, so parts may start in any order. */
export function createServiceClient(
  secret: string,
  urlsOf: (service: ServiceName) => string[],
  log: Log,
  resolve?: Resolve,
) {
  const findRoute = createRouteTable(({ service }) => service !== 'gateway');
  const followed: Partial<Record<ServiceName, Replicas>> = {};

  /** Whatever `read` does counts as part of the call, and so is tried again with it. */
  async function make<Result>(
    call: Call,
    caller: Caller,
    read: (answer: IncomingMessage) => Result | Promise<Result>,
    deadlineMs?: number,
  ) {
    const service = findRoute(call.method, call.url)?.route.service;
    if (!service || service === 'gateway') throw new Error(`No service answers ${call.method} ${call.url}`);
    const replicas = (followed[service] ??= followReplicas(urlsOf(service), log.child({ service }), resolve));
    const headers = { ...call.headers, [CALL_HEADER]: signCall(secret, call, caller) };

    const ending = new AbortController();
    const deadline = deadlineMs ? setTimeout(() => ending.abort(noAnswer()), deadlineMs) : undefined;
    if (call.signal?.aborted) ending.abort();
    call.signal?.addEventListener('abort', () => ending.abort());
    try {
      return await callAnyOf(replicas, { ...call, headers, signal: ending.signal }, (answer) => {
        if (answer.headers[WITHDRAWAL_HEADER]) caller.onWithdrawal?.();
        return read(answer);
      });
    } catch (error) {
      throw unavailable(error);
    } finally {
      clearTimeout(deadline);
    }
  }

  async function send({ method, url, body, idempotencyKey }: ApiRequest, caller: Caller) {
    const json = toJson(body);
    const headers = {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(json),
      ...(idempotencyKey !== undefined && { [KEY_HEADER]: idempotencyKey }),
    };
    return make({ method, url, headers, body: json }, caller, readWhole, DEADLINE_MS);
  }

  return {
    /** For the routes that stream: resolves when the answer begins, which the deadline is for. */
    open: (call: Call, caller: Caller, deadlineMs?: number) =>
      make(call, caller, (answer) => answer, deadlineMs),
    send,
    /** The typed client, acting for this caller. */
    as: (caller: Caller) => createApi((call) => send(call, caller)),
    close: () => Object.values(followed).forEach((replicas) => replicas.close()),
  };
}

export type ServiceClient = ReturnType<typeof createServiceClient>;
