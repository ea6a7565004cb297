import type { Permission } from '@cairn/contracts';
import { useCan, useHydrated } from '@cairn/ui';

/** Every form for the board needs JavaScript, so the buttons that open one wait for it. */
export function useCanEdit(permission: Permission = 'content') {
  const isHydrated = useHydrated();
  return useCan(permission) && isHydrated;
}
