import { useSyncExternalStore } from 'react';
import { useSearchParams } from 'react-router-dom';

const never = () => () => undefined;

/** False on the server and while its page is being hydrated. */
export function useHydrated() {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** The open dialog lives in the address, so that it is still open after signing in again or a reload. */
export function useDialog() {
  const [search, setSearch] = useSearchParams();
  const isHydrated = useHydrated();

  function show(dialog?: string, id?: string) {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ dialog, id })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true, preventScrollReset: true });
  }

  return {
    name: isHydrated ? search.get('dialog') : null,
    id: search.get('id') ?? '',
    open: (dialog: string, id?: string) => show(dialog, id),
    close: () => show(),
  };
}

/** The part of a list that `?page=` asks for. */
export function usePaging(limit: number) {
  const asked = useSearchParams()[0].get('page') ?? '';
  const page = /^[1-9]\d{0,5}$/.test(asked) ? Number(asked) : 1;
  return { limit, offset: (page - 1) * limit };
}
