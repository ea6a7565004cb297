import type { Api } from '@cairn/contracts';
import type { QueryKey } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import type { Params, RouteObject } from 'react-router-dom';
import { loadOrReload } from './load-code';

/** What `apiQuery` makes. */
export interface ApiQuery<Data = unknown> {
  queryKey: QueryKey;
  read: (api: Api) => Promise<Data>;
}

export interface PageReader {
  read: <Data>(query: ApiQuery<Data>) => Promise<Data>;
  /** Reads a record and the parts of its page together. If there is no such record, the parts are dropped. */
  readRecord: <Found extends { id: string }>(
    id: string,
    recordQuery: (id: string) => ApiQuery<Found | null>,
    partQueries: (id: string) => ApiQuery[],
  ) => Promise<Found | null>;
}

/**
 * Reads all that a page shows, so that the server renders it once. It is not the router's `loader`, which would
 * also hold up each link in the browser: there, a page opens at once and React Query fetches its data.
 */
export type PageLoader = (page: PageReader & { params: Params; search: URLSearchParams }) => Promise<unknown>;

interface Page {
  Component: ComponentType;
  load?: PageLoader;
}

export interface PageRoute extends Partial<Page>, Pick<RouteObject, 'path' | 'index' | 'action'> {
  lazy?: () => Promise<Page>;
}

/** A page whose code is fetched only by those who open it. */
export function lazyPage<Name extends string, LoaderName extends string = never>(
  importPage: () => Promise<NoInfer<Record<Name, ComponentType> & Record<LoaderName, PageLoader>>>,
  name: Name,
  loaderName?: LoaderName,
) {
  return async (): Promise<Page> => {
    const exported = await loadOrReload(importPage);
    return { Component: exported[name], load: loaderName && exported[loaderName] };
  };
}
