import type { Query, QueryClient, QueryObserverOptions } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';

const MAX_ROUNDS = 6;

function isWanted(query: Query) {
  const { enabled = true } = query.options as QueryObserverOptions;
  return query.state.status === 'pending' && (typeof enabled === 'function' ? enabled(query) : enabled);
}

/**
 * A page says what it needs simply by calling `useQuery`. It is rendered, whatever it asked for
 * is fetched, and it is rendered again, until it asks for nothing new.
 */
export async function renderWithData(app: ReactNode, queryClient: QueryClient) {
  for (let round = 1; ; round += 1) {
    const body = renderToString(app);
    const wanted = queryClient.getQueryCache().findAll({ predicate: isWanted });
    if (wanted.length === 0) {
      const queries = queryClient.getQueriesData({ predicate: ({ state }) => state.status === 'success' });
      return { body, queries };
    }
    if (round === MAX_ROUNDS) {
      const keys = wanted.map(({ queryHash }) => queryHash).join(', ');
      throw new Error(
        `A page still asks for new data after ${round} renders. Does a key change each time? ${keys}`,
      );
    }
    await Promise.all(wanted.map((query) => query.fetch()));
  }
}
