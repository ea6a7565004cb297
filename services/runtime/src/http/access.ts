import { ApiError, needsSignIn, type Route } from '@cairn/contracts';
import type { Caller } from '../database/table';

/** The gateway and the service both check, so neither relies on the other. */
export function requireAccess({ access }: Route, { actor, permissions, ownerIds }: Caller) {
  if (!needsSignIn(access)) return;
  if (access === 'owner') {
    if (!ownerIds) throw new ApiError(actor ? 403 : 401, 'Please sign in as an owner to continue');
    return;
  }
  if (!actor) throw new ApiError(401, 'Please sign in to continue');
  if (!permissions?.includes(access)) throw new ApiError(403, 'Your account is not allowed to do this');
}
