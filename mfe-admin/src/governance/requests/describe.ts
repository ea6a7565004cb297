import { mayHandle, type ListedRequest } from '@cairn/contracts';
import type { KindsAndHandlers } from '../request-kinds/request-kinds.queries';

export const getTitle = ({ decision, problem, subject, kindName }: ListedRequest) =>
  problem?.title ?? decision?.title ?? subject ?? kindName;

/** Those who may be given a request of this kind. */
export function listEligible({ kinds, handlers }: KindsAndHandlers, kindId: string) {
  const kind = kinds.find(({ id }) => id === kindId);
  return handlers.filter((handler) => kind && mayHandle(handler, kind));
}

/** Nobody, if the account has been removed, or the request is open and they may no longer see its kind. */
export const findAssignee = (setup: KindsAndHandlers, { kind, assigneeId, closedAt }: ListedRequest) =>
  (closedAt ? setup.handlers : listEligible(setup, kind)).find(({ id }) => id === assigneeId);
