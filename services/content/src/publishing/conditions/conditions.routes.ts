import type { conditionRoutes } from '@cairn/contracts';
import type { Database, Handlers, Runtime } from '@cairn/runtime';
import { createRowEdits } from '../../core';
import { presentCondition, presentReported } from './conditions.presenter';
import { conditions, listConditions, toReport } from './conditions.store';

/** What the home page and the status page show. */
export const listReportedConditions = async (database: Database) =>
  (await listConditions(database, { isReported: true })).map(presentReported);

export function conditionHandlers({ database }: Runtime): Handlers<keyof typeof conditionRoutes> {
  const { create, update, remove } = createRowEdits(database, conditions);

  return {
    'GET /api/conditions': () => listReportedConditions(database),

    'GET /api/admin/conditions': async () => (await listConditions(database)).map(presentCondition),

    // The latest report wins, whatever its sender last saw.
    'PUT /api/admin/conditions/:id/report': async ({ caller, params, body }) =>
      presentCondition(await update(caller, params.id, toReport(body.value))),

    'DELETE /api/admin/conditions/:id/report': async ({ caller, params }) =>
      void (await update(caller, params.id, toReport(null))),

    'POST /api/admin/conditions': async ({ caller, body }) =>
      presentCondition(await create(caller, { ...body, ...toReport(body.value) })),

    'PUT /api/admin/conditions/:id': async ({ caller, params, body }) =>
      presentCondition(await update(caller, params.id, body)),

    'DELETE /api/admin/conditions/:id': ({ caller, params }) => remove(caller, params.id),
  };
}
