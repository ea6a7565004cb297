import {
  badInput,
  fullName,
  mapPage,
  nullOnStatus,
  type NewProject,
  type projectRoutes,
} from '@cairn/contracts';
import type { Caller, Handlers, Runtime } from '@cairn/runtime';
import { createProjectUpdateStore } from './project-updates.store';
import { presentProject, presentProjectUpdate } from './projects.presenter';
import { createProjectStore } from './projects.store';

export function projectHandlers({ database, services }: Runtime): Handlers<keyof typeof projectRoutes> {
  const projects = createProjectStore(database);
  const updates = createProjectUpdateStore(database);

  /** Checks that the lead's account exists, and defaults `leadName` to its name. */
  async function withLead<Fields extends Partial<NewProject>>(caller: Caller, fields: Fields) {
    if (!fields.leadId) return fields;
    const params = { id: fields.leadId };
    const lead = await services.as(caller)('GET /internal/accounts/:id', { params }).catch(nullOnStatus(404));
    if (!lead) throw badInput({ leadId: 'No account has that leadId' });
    return { ...fields, leadName: fields.leadName ?? fullName(lead.user) };
  }

  return {
    'GET /api/projects': async ({ caller, query }) =>
      mapPage(await projects.list(caller, query), presentProject),

    'GET /api/project-categories': ({ caller }) => projects.categories(caller),

    'GET /api/projects/:id': async ({ caller, params }) =>
      presentProject(await projects.get(caller, params.id)),

    'POST /api/admin/projects': async ({ caller, body }) =>
      presentProject(await projects.create(caller, await withLead(caller, body))),

    'PUT /api/admin/projects/:id': async ({ caller, params, body }) => {
      // A lead whose account has since been removed may stay.
      const keepsLead = body.leadId && body.leadId === (await projects.get(caller, params.id)).leadId;
      return presentProject(
        await projects.update(caller, params.id, keepsLead ? body : await withLead(caller, body)),
      );
    },

    'DELETE /api/admin/projects/:id': ({ caller, params }) => projects.remove(caller, params.id),

    'GET /api/projects/:id/updates': async ({ caller, params, query }) =>
      mapPage(await updates.list(caller, params.id, query), (row) => presentProjectUpdate(row, caller)),

    'POST /api/projects/:id/updates': async ({ caller, params, body }) =>
      presentProjectUpdate(await updates.create(caller, params.id, body), caller),

    'PUT /api/projects/:id/updates/:updateId': async ({ caller, params, body }) =>
      presentProjectUpdate(await updates.update(caller, params.id, params.updateId, body), caller),

    'DELETE /api/projects/:id/updates/:updateId': ({ caller, params }) =>
      updates.remove(caller, params.id, params.updateId),
  };
}
