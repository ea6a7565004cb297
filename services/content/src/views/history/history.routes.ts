import { mapPage, type historyRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import type { Kind } from '../../core';
import { bringBack, earlierVersion } from './bring-back';
import { getNames, presentEntry } from './history.presenter';
import { createHistoryStore } from './history.store';

export function historyHandlers(runtime: Runtime, kinds: Kind[]): Handlers<keyof typeof historyRoutes> {
  const history = createHistoryStore(runtime.database, kinds);

  return {
    'GET /api/admin/history': async ({ query }) =>
      mapPage(await history.list(query), (row) => presentEntry(kinds, row)),

    async 'GET /api/admin/history-filters'() {
      const options = (await history.kinds()).map((value) => ({ value, label: getNames(kinds, value)[1] }));
      return {
        kinds: options.sort((a, b) => a.label.localeCompare(b.label)),
        people: await history.people(),
      };
    },

    'GET /api/admin/history/:id/earlier': async ({ params }) =>
      earlierVersion(runtime.database, kinds, await history.get(params.id)),

    'POST /api/admin/history/:id/bring-back': async ({ caller, params, body }) =>
      bringBack(runtime, kinds, caller, await history.get(params.id), body.updatedAt),
  };
}
