import { hashKey, useQuery, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import { createContext, useContext } from 'react';

/** The parts of React Query's result that the server can give too. */
export interface QueryResult<Data> {
  data: Data | undefined;
  dataUpdatedAt: number;
  error: Error | null;
  errorUpdatedAt?: number;
  isPending: boolean;
  isFetching: boolean;
  isPlaceholderData: boolean;
  refetch: () => unknown;
}

/** The data from the server's loaders, by query key hash. */
export const LoadedData = createContext<ReadonlyMap<string, unknown>>(new Map());

function useLoadedData<Data>({ queryKey }: { queryKey: QueryKey }): QueryResult<Data> {
  const hash = hashKey(queryKey);
  const loaded = useContext(LoadedData);
  if (!loaded.has(hash)) throw new Error(`The page shows ${hash}, which its loader did not read`);
  return {
    data: loaded.get(hash) as Data,
    dataUpdatedAt: 0,
    error: null,
    isPending: false,
    isFetching: false,
    isPlaceholderData: false,
    refetch: () => undefined,
  };
}

/** `useQuery` for anything that the server renders. There, the route's loader must have read the query. */
export const useApiQuery: <Data>(query: UseQueryOptions<Data>) => QueryResult<Data> =
  typeof window === 'undefined' ? useLoadedData : useQuery;
