import { ApiError, type publicRecordRoutes } from '@cairn/contracts';
import type { Caller, Handlers, Runtime } from '@cairn/runtime';
import { isVersioned, type Kind } from '../../core';

export function publicRecordHandlers(
  { database, services }: Runtime,
  kinds: Kind[],
): Handlers<keyof typeof publicRecordRoutes> {
  const exported = kinds
    .filter(isVersioned)
    .flatMap((kind) => (kind.export ? { name: kind.table.kind, ...kind.export } : []))
    .sort((a, b) => a.order - b.order);
  const asVisitor = ({ requestId }: Caller) => ({ database, api: services.as({ requestId }) });

  return {
    'GET /internal/public-record': ({ caller }) =>
      Promise.all(exported.map(({ name, describe }) => describe(name, asVisitor(caller)))),

    async 'GET /internal/public-record/:kind'({ caller, params, query }) {
      const found = exported.find(({ name }) => name === params.kind);
      if (!found) throw new ApiError(404, 'That kind of record is not exported');
      return found.read(query.offset ?? 0, asVisitor(caller));
    },
  };
}
