import {
  Agent,
  request,
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
} from 'node:http';
import { text } from 'node:stream/consumers';
import {
  ApiError,
  createApi,
  unavailable,
  type ApiRequest,
  type ApiResponse,
  type ServiceName,
} from '@cairn/contracts';
import { createRouteTable } from './route-table';
import { CALL_HEADER, signCall } from './signing';
import type { Caller } from './table';

const DEADLINE_MS = 8000;

interface StreamRequest {
  method: string;
  url: string;
  headers: OutgoingHttpHeaders;
}

export function responseTo(outgoing: ClientRequest) {
  return new Promise<IncomingMessage>((resolve, reject) =>
    outgoing.on('response', resolve).on('error', reject),
  );
}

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

/** Signed calls to the services. `urlOf` is asked on each call, so parts may start in any order. */
export function createServiceClient(secret: string, urlOf: (service: ServiceName) => string) {
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  const findRoute = createRouteTable(({ service }) => service !== 'gateway');

  function open({ method, url, headers }: StreamRequest, caller: Caller) {
    const service = findRoute(method, url)?.route.service;
    if (!service || service === 'gateway') throw new Error(`No service answers ${method} ${url}`);
    const signed = { ...headers, [CALL_HEADER]: signCall(secret, { method, url }, caller) };
    return request(urlOf(service), { method, path: url, headers: signed, agent });
  }

  async function send({ method, url, body }: ApiRequest, caller: Caller): Promise<ApiResponse> {
    const payload = toJson(body);
    const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(payload) };
    const outgoing = open({ method, url, headers }, caller);
    const deadline = setTimeout(() => outgoing.destroy(new Error('The service did not answer')), DEADLINE_MS);
    try {
      const response = await responseTo(outgoing.end(payload));
      const {
        statusCode: status = 503,
        headers: { 'x-total-count': total },
      } = response;
      return {
        status,
        body: await bodyOf(response),
        total: total ? Number(total) : undefined,
      };
    } catch (error) {
      throw unavailable(error);
    } finally {
      clearTimeout(deadline);
    }
  }

  return {
    open,
    send,
    /** The typed client, acting for this caller. */
    as: (caller: Caller) => createApi((call) => send(call, caller)),
    close: () => agent.destroy(),
  };
}

export type ServiceClient = ReturnType<typeof createServiceClient>;
