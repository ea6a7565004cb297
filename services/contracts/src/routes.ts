import type { z } from 'zod';
import type { Page } from './base/route';
import { calendarRoutes } from './calendar';
import { coreRoutes } from './core';
import { governanceRoutes } from './governance';
import { peopleRoutes } from './people';
import { publishingRoutes } from './publishing';
import { recordRoutes } from './record';
import { viewRoutes } from './views';

export const routes = {
  ...coreRoutes,
  ...peopleRoutes,
  ...publishingRoutes,
  ...calendarRoutes,
  ...recordRoutes,
  ...governanceRoutes,
  ...viewRoutes,
};

export type Routes = typeof routes;
export type RouteKey = keyof Routes;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<Key extends RouteKey> = Record<ParamNames<Key>, string>;

export type ParsedOf<Key extends RouteKey, Part extends 'query' | 'body'> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export type AnswerOf<Key extends RouteKey> = Routes[Key] extends { list: infer Item }
  ? Page<z.output<Item>>
  : Routes[Key] extends { response: infer Schema }
    ? z.output<Schema>
    : void;
