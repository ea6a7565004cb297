import { mapPage, type requestKindRoutes } from '@cairn/contracts';
import { firstOrThrow, paginate, type Handlers, type Runtime } from '@cairn/runtime';
import { createRowEdits } from '../../core';
import { hasPacket } from '../../record';
import { checkAssignee, listHandlers } from './handlers';
import { presentKind, presentOfferedKind } from './request-kinds.presenter';
import { handledKinds, offeredKinds, removeKind, requestKinds, type KindRow } from './request-kinds.store';

export function requestKindHandlers({
  database,
  services,
}: Runtime): Handlers<keyof typeof requestKindRoutes> {
  const edits = createRowEdits(database, requestKinds);

  return {
    async 'GET /api/request-kinds'({ query }) {
      const [page, isPacket] = await Promise.all([
        paginate<KindRow>(offeredKinds(database), query),
        hasPacket(database),
      ]);
      return mapPage(page, (row) => presentOfferedKind(row, isPacket));
    },

    'GET /api/admin/request-kinds': async ({ caller, query }) =>
      mapPage(await paginate<KindRow>(handledKinds(database, caller), query), presentKind),

    'GET /api/admin/request-handlers': async ({ caller }) =>
      (await listHandlers(services.as(caller))).map(({ id, name, isBoard }) => ({ id, name, isBoard })),

    'GET /api/admin/request-kinds/:id': async ({ caller, params }) =>
      presentKind(await firstOrThrow(requestKinds, handledKinds(database, caller).where(params))),

    async 'POST /api/admin/request-kinds'({ caller, body }) {
      await checkAssignee(services.as(caller), body.assigneeId);
      return presentKind(await edits.create(caller, body));
    },

    async 'PUT /api/admin/request-kinds/:id'({ caller, params, body }) {
      await checkAssignee(services.as(caller), body.assigneeId);
      return presentKind(await edits.update(caller, params.id, body));
    },

    'DELETE /api/admin/request-kinds/:id': ({ caller, params }) => removeKind(database, caller, params.id),
  };
}
