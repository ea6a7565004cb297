import { ApiError, isApiError, unavailable } from './base/api-error';
import { splitRouteKey, type Method } from './base/route';
import type { AnswerOf, ParamsOf, ParsedOf, RouteKey, Routes } from './routes';

export const KEY_HEADER = 'idempotency-key';
export const REPLAY_HEADER = 'idempotent-replayed';

export interface ApiRequest {
  method: Method;
  /** Path and query string. */
  url: string;
  body?: unknown;
  idempotencyKey?: string;
  /** Asks a service to refuse a list that is too long to hold, before it reads any of it. */
  unlessLong?: boolean;
}

export interface ApiResponse {
  status: number;
  body?: unknown;
  total?: number;
  /** This is the answer to an earlier request with the same key. */
  isReplay?: boolean;
}

/** Sends a request: by fetch in the browser, by a signed call between servers. */
export type Transport = (request: ApiRequest) => Promise<ApiResponse>;

type Input<Key extends RouteKey> = { query?: Partial<ParsedOf<Key, 'query'>> } & ([
  keyof ParamsOf<Key>,
] extends [never]
  ? { params?: undefined }
  : { params: ParamsOf<Key> }) &
  (ParsedOf<Key, 'body'> extends undefined
    ? { body?: Routes[Key] extends { stream: true } ? Blob : undefined }
    : { body: ParsedOf<Key, 'body'> });

export type Api = <Key extends RouteKey>(
  key: Key,
  ...input: object extends Input<Key> ? [NoInfer<Input<Key>>?] : [NoInfer<Input<Key>>]
) => Promise<AnswerOf<Key>>;

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

function fillIn(path: string, { params = {}, query = {} }: AnyInput) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return String(search) ? `${filled}?${String(search)}` : filled;
}

export function toApiError({ status, body }: ApiResponse) {
  const { message, fields, ...details } = (body ?? {}) as Partial<ApiError>;
  return message ? Object.assign(new ApiError(status, message, fields), details) : unavailable();
}

/** The typed client: `api('GET /api/projects/:id', { params: { id } })`. */
export function createApi(transport: Transport) {
  return (async (key: RouteKey, input: AnyInput = {}) => {
    const { method, path } = splitRouteKey(key);
    const response = await transport({ method, url: fillIn(path, input), body: input.body });
    if (response.status >= 400) throw toApiError(response);
    return response.total === undefined ? response.body : { items: response.body, total: response.total };
  }) as Api;
}

/** A catch handler for reads where "not found" is a valid result. */
export function nullOnStatus(status: number) {
  return (error: unknown) => {
    if (isApiError(error, status)) return null;
    throw error;
  };
}
