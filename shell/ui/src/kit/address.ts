import { useSyncExternalStore } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

const never = () => () => undefined;

/** False on the server and while its page is being hydrated. */
export function useHydrated() {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** Marks a history entry that holds only a dialog: the one before it is the same page without. */
const OVER_PAGE = 'over-page';
let isGoingBack = false;

/** The open dialog is in the URL, so that Back closes it, and it stays open after a new sign-in or a reload. */
export function useDialog() {
  const [search, setSearch] = useSearchParams();
  const here = useLocation();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const isOverPage = here.state === OVER_PAGE;

  function searchWith(dialog?: string, id?: string) {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ dialog, id })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return next;
  }

  function open(dialog: string, id?: string) {
    const replace = new URLSearchParams(location.search).has('dialog');
    const state = isOverPage || !search.has('dialog') ? OVER_PAGE : undefined;
    setSearch(searchWith(dialog, id), { replace, state, preventScrollReset: true });
  }

  function close() {
    // A second tap, or a save that ends after its dialog has gone, must not leave the page.
    if (isGoingBack || location.pathname + location.search !== here.pathname + here.search) return;
    if (!isOverPage) return setSearch(searchWith(), { replace: true, preventScrollReset: true });
    isGoingBack = true;
    addEventListener('popstate', () => (isGoingBack = false), { once: true });
    void navigate(-1);
  }

  return { name: isHydrated ? search.get('dialog') : null, id: search.get('id') ?? '', open, close };
}

/** The part of a list that `?page=` asks for. */
export function parsePaging(search: URLSearchParams, limit: number) {
  const asked = search.get('page') ?? '';
  const page = /^[1-9]\d{0,5}$/.test(asked) ? Number(asked) : 1;
  return { limit, offset: (page - 1) * limit };
}

export function usePaging(limit: number) {
  return parsePaging(useSearchParams()[0], limit);
}
