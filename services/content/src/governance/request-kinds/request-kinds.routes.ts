import { mapPage, type requestKindRoutes } from '@cairn/contracts';
import {
  firstOrThrow,
  holdLock,
  paginate,
  write,
  type Handlers,
  type Runtime,
  type SignedInCaller,
  type Writer,
} from '@cairn/runtime';
import { hasPacket } from '../../record';
import { checkAssignee, listHandlers, type Handler } from './handlers';
import { presentKind, presentOfferedKind } from './request-kinds.presenter';
import { handledKinds, offeredKinds, removeKind, requestKinds, type KindRow } from './request-kinds.store';

export type HandOver = (
  writer: Writer,
  caller: SignedInCaller,
  kind: KindRow,
  handlers: Handler[],
) => Promise<void>;

export function requestKindHandlers(
  { database, services }: Runtime,
  handOver: HandOver,
): Handlers<keyof typeof requestKindRoutes> {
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
      checkAssignee(await listHandlers(services.as(caller)), body.assigneeId);
      return presentKind(await write(database, caller, (writer) => writer.create(requestKinds, body)));
    },

    async 'PUT /api/admin/request-kinds/:id'({ caller, params, body: { updatedAt, ...set } }) {
      const handlers = await listHandlers(services.as(caller));
      checkAssignee(handlers, set.assigneeId);
      return write(database, caller, async (writer) => {
        await holdLock(writer.transaction, 'requests');
        const kind = await writer.update(requestKinds, { where: params, seenAt: updatedAt, set });
        await handOver(writer, caller, kind, handlers);
        return presentKind(kind);
      });
    },

    'DELETE /api/admin/request-kinds/:id': ({ caller, params }) => removeKind(database, caller, params.id),
  };
}
