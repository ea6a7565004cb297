import { unavailable, type ApiRequest, type ApiResponse } from '@cairn/contracts';
import type { Caller } from '../database/table';
import { toApiError } from './http';
import { noAnswer } from './replicas/call';
import type { RouteMatch } from './route-table';
import type { Service, ServiceRequest } from './service.types';
import { toClaims } from './signing';
import { recordRequest } from './watch-requests';

/** A request with its body serialized. */
type JsonRequest = Omit<ApiRequest, 'body'> & { json: string; match: RouteMatch };

/** Deep-copies through JSON, as HTTP would, so the two sides share no objects. */
const copy = <Value>(value: Value) =>
  value === undefined ? value : (JSON.parse(JSON.stringify(value)) as Value);

async function readResponse(service: Service, request: ServiceRequest): Promise<ApiResponse> {
  const { status, body, total, isReplay, batches } = await service.answer(request);
  if (!batches) return { status, body: copy(body), total, isReplay };
  const items = [];
  for await (const batch of batches) items.push(...copy(batch));
  return { status, body: items, total, isReplay };
}

async function answer(service: Service, { json, ...call }: JsonRequest, caller: Caller) {
  const { method, url, match } = call;
  const [path = ''] = url.split('?', 1);
  const about = { requestId: caller.requestId, method, path };
  const began = performance.now();
  const work = { hasWithdrawn: false };
  const own = { ...copy(toClaims(caller)), onWithdrawal: () => void (work.hasWithdrawn = true) };
  const body: unknown = json ? JSON.parse(json) : {};

  const response = await readResponse(service, { ...call, caller: own, body }).catch(
    (error: unknown): ApiResponse => {
      const refusal = toApiError(error, service.log, about);
      return { status: refusal.status, body: copy(refusal), total: undefined, isReplay: false };
    },
  );
  recordRequest(service.name, service.log, match.key, began, { ...about, status: response.status });
  // Only now, after the commit. Any sooner, and the caller could cache what is being withdrawn.
  if (work.hasWithdrawn) caller.onWithdrawal?.();
  return response;
}

/** Calls a service in this process. As over HTTP, the work goes on when the caller stops waiting. */
export function callDirectly(service: Service, call: JsonRequest, caller: Caller, deadlineMs: number) {
  // Not p-timeout, which builds an error and its stack on every call.
  return new Promise<ApiResponse>((resolve, reject) => {
    const deadline = setTimeout(() => reject(unavailable(noAnswer())), deadlineMs);
    void answer(service, call, caller)
      .then(resolve, reject)
      .finally(() => clearTimeout(deadline));
  });
}
