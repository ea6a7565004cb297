import type { ApiResponse, ServiceName } from '@cairn/contracts';
import type { Request, Response } from 'express';
import type { Log } from '../base/log';
import type { Caller } from '../database/table';
import type { RouteMatch } from './route-table';

export interface ServiceRequest {
  method: string;
  url: string;
  match: RouteMatch;
  caller: Caller;
  /** The parsed JSON. */
  body?: unknown;
  idempotencyKey?: string;
  unlessLong?: boolean;
  /** Only for the routes that stream, which are always called over HTTP. */
  http?: { request: Request; response: Response };
}

export interface ServiceResponse extends ApiResponse {
  /** In place of `body`, for a list that is too long to hold. */
  batches?: AsyncIterable<unknown[]>;
}

/** A service, whether called directly or over HTTP. It throws ApiErrors. */
export interface Service {
  name: ServiceName;
  log: Log;
  answer: (request: ServiceRequest) => Promise<ServiceResponse>;
}
