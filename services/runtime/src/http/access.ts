import { ApiError, needsPermission, type Route } from '@cairn/contracts';
import type { Caller } from '../database/table';

/** The gateway and the service both check, so neither relies on the other. */
export function requireAccess({ access }: Route, { actor, permissions }: Caller) {
  if (!needsPermission(access)) return;
  if (!actor) throw new ApiError(401, 'Please sign in to continue');
  if (!permissions?.includes(access)) throw new ApiError(403, 'Your account is not allowed to do this');
}
