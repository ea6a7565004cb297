import { apiQuery } from '@cairn/ui';

/** The kinds that the account may see, and everyone who can be given a request. */
export const kindsQuery = apiQuery(['admin', 'request-kinds'], async (api) => {
  const [kinds, handlers] = await Promise.all([
    api('GET /api/admin/request-kinds'),
    api('GET /api/admin/request-handlers'),
  ]);
  return { kinds: kinds.items, handlers };
});
export type KindsAndHandlers = Awaited<ReturnType<typeof kindsQuery.read>>;

export const kindQuery = (id: string) =>
  apiQuery(['admin', 'request-kinds', id], (api) =>
    api('GET /api/admin/request-kinds/:id', { params: { id } }),
  );
