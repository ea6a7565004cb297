import { isApiError } from '@cairn/contracts';
import { userQuery } from '@cairn/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';

/** An account's access can change while its tab is open. The first refused read brings the page up to date. */
export function useFreshUser() {
  const queries = useQueryClient();
  useEffect(
    () =>
      queries.getQueryCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'error' && isApiError(event.action.error, 403))
          void queries.invalidateQueries({ queryKey: userQuery.queryKey }, { cancelRefetch: false });
      }),
    [queries],
  );
  return useQuery(userQuery).data;
}
