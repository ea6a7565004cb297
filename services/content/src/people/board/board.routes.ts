import { mapPage, type boardRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { presentBoardMember } from './board.presenter';
import { createBoardStore } from './board.store';

export function boardHandlers({ database }: Runtime): Handlers<keyof typeof boardRoutes> {
  const store = createBoardStore(database);

  return {
    'GET /api/board-members': async ({ caller, query }) =>
      mapPage(await store.list(caller, query), (row) => presentBoardMember(row, caller)),

    'GET /api/admin/board-members/:id': async ({ caller, params }) =>
      presentBoardMember(await store.get(caller, params.id), caller),

    'POST /api/admin/board-members': async ({ caller, body }) =>
      presentBoardMember(await store.create(caller, body), caller),

    'PUT /api/admin/board-members/:id': async ({ caller, params, body }) =>
      presentBoardMember(await store.update(caller, params.id, body), caller),

    'POST /api/admin/board-members/:id/move': ({ caller, params, body }) =>
      store.move(caller, params.id, body.direction),

    'DELETE /api/admin/board-members/:id': ({ caller, params }) => store.remove(caller, params.id),
  };
}
