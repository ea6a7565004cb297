import { useHydrated, useUser } from '@cairn/ui';

/** Every form for the board needs JavaScript, so the buttons that open one wait for it. */
export function useCanEdit() {
  const isHydrated = useHydrated();
  return useUser() !== null && isHydrated;
}
