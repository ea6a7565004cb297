import { mapPage, type historyRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { bringBack, earlierVersion } from './bring-back';
import { presentEntry } from './history.presenter';
import { createHistoryStore } from './history.store';
import { namesOf } from './kinds';

export function historyHandlers(runtime: Runtime): Handlers<keyof typeof historyRoutes> {
  const history = createHistoryStore(runtime.database);

  return {
    'GET /api/admin/history': async ({ query }) => mapPage(await history.list(query), presentEntry),

    async 'GET /api/admin/history-filters'() {
      const kinds = (await history.kinds()).map((value) => ({ value, label: namesOf(value)[1] }));
      return { kinds: kinds.sort((a, b) => a.label.localeCompare(b.label)), people: await history.people() };
    },

    'GET /api/admin/history/:id/earlier': async ({ params }) =>
      earlierVersion(runtime.database, await history.get(params.id)),

    'POST /api/admin/history/:id/bring-back': async ({ caller, params, body }) =>
      bringBack(runtime, caller, await history.get(params.id), body.updatedAt),
  };
}
