import { mayHandle } from '@cairn/contracts';
import type { HandOver } from '../request-kinds/request-kinds.routes';
import { allRequests } from './requests.table';
import { noteChange, updateMain } from './status';

/** The requests of someone who can no longer see their kind go to its handler. */
export const handOver: HandOver = async (writer, caller, kind, handlers) => {
  const heir = handlers.find(({ id }) => id === kind.assigneeId);
  for (const former of handlers.filter((handler) => !mayHandle(handler, kind))) {
    const theirs = { kindId: kind.id, assigneeId: former.id };
    for (const request of await allRequests(writer.transaction).where({
      ...theirs,
      closedAt: null,
      mergedIntoId: null,
    })) {
      await updateMain(writer, request, { assigneeId: heir?.id ?? null, remindedOn: null });
      const line = `${former.name} no longer handles this kind. It is assigned to ${heir?.name ?? 'nobody'}.`;
      await noteChange(writer, caller, request, line, { isMailed: heir?.id !== caller.actor.id });
    }
    // Those that are closed or merged may come back. Until then, nobody needs telling.
    await allRequests(writer.transaction)
      .where(theirs)
      .update({ assigneeId: heir?.id ?? null });
  }
};
