import { MY_LOT, OWNER_SIGN_IN } from '@cairn/contracts';
import { useIsOwner, useSettings, useUser } from '@cairn/ui';

/** There is none until the association has entered its lots, nor for an account. */
export function useOwnerLink() {
  const [{ hasLots }, user, isOwner] = [useSettings(), useUser(), useIsOwner()];
  if (!hasLots || user) return undefined;
  return isOwner ? { to: MY_LOT, children: 'My Lot' } : { to: OWNER_SIGN_IN, children: 'Owner Sign-In' };
}
