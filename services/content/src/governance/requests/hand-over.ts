import { mayHandle } from '@cairn/contracts';
import type { HandOver } from '../request-kinds/request-kinds.routes';
import { allRequests } from './requests.table';
import { noteChange, updateMain } from './status';

/** The open requests of someone who can no longer see their kind go to its handler. */
export const handOver: HandOver = async (writer, caller, kind, handlers) => {
  const heir = handlers.find(({ id }) => id === kind.assigneeId);
  for (const former of handlers.filter((handler) => !mayHandle(handler, kind))) {
    const theirs = { kindId: kind.id, assigneeId: former.id, closedAt: null, mergedIntoId: null };
    for (const request of await allRequests(writer.transaction).where(theirs)) {
      await updateMain(writer, request, { assigneeId: heir?.id ?? null, remindedOn: null });
      const line = `${former.name} no longer handles this kind. It is assigned to ${heir?.name ?? 'nobody'}.`;
      await noteChange(writer, caller, request, line, { isMailed: heir?.id !== caller.actor.id });
    }
  }
};
