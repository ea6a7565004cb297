import { mapPage, type motionRoutes } from '@cairn/contracts';
import type { Caller, Handlers, Runtime } from '@cairn/runtime';
import { createMotionEdits } from './motions.edits';
import { presentMotion } from './motions.presenter';
import { createMotionStore } from './motions.store';

const toMotionKey = ({ id, motionId }: { id: string; motionId: string }) => ({
  id: motionId,
  meetingNoteId: id,
});

export function motionHandlers({ database }: Runtime): Handlers<keyof typeof motionRoutes> {
  const motions = createMotionStore(database);
  const edits = createMotionEdits(database);
  const present = async (caller: Caller, { id }: { id: string }) =>
    presentMotion(await motions.get(caller, id));

  return {
    'GET /api/motions': async ({ caller, query }) =>
      mapPage(await motions.list(caller, query), presentMotion),

    'GET /api/motion-filters': ({ caller }) => motions.filters(caller),

    'POST /api/admin/meeting-notes/:id/motions': async ({ caller, params, body }) =>
      present(caller, await edits.create(caller, params.id, body)),

    'PUT /api/admin/meeting-notes/:id/motions/:motionId': async ({ caller, params, body }) =>
      present(caller, await edits.update(caller, toMotionKey(params), body)),

    'POST /api/admin/meeting-notes/:id/motions/:motionId/move': ({ caller, params, body }) =>
      edits.move(caller, toMotionKey(params), body.direction),

    'DELETE /api/admin/meeting-notes/:id/motions/:motionId': ({ caller, params }) =>
      edits.remove(caller, toMotionKey(params)),
  };
}
