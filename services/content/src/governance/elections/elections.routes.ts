import { mapPage, type electionRoutes } from '@cairn/contracts';
import { paginate, write, type Handlers, type Runtime } from '@cairn/runtime';
import { createRowEdits } from '../../core';
import { checkTerm } from '../../people';
import { recordElection } from './election';
import { presentPastTerm } from './past-terms.presenter';
import { pastTerms, type PastTermRow } from './past-terms.store';

export function electionHandlers({ database }: Runtime): Handlers<keyof typeof electionRoutes> {
  const terms = createRowEdits(database, pastTerms, checkTerm);

  return {
    'POST /api/admin/elections': ({ caller, body }) =>
      write(database, caller, (writer) => recordElection(writer, body)),

    async 'GET /api/past-terms'({ query }) {
      const all = database(pastTerms.name)
        .whereNull('deletedAt')
        .orderByRaw('"termEnd" desc, lower(name), id');
      return mapPage(await paginate<PastTermRow>(all, query), presentPastTerm);
    },

    'POST /api/admin/past-terms': async ({ caller, body }) =>
      presentPastTerm(await terms.create(caller, body)),

    'PUT /api/admin/past-terms/:id': async ({ caller, params, body }) =>
      presentPastTerm(await terms.update(caller, params.id, body)),

    'DELETE /api/admin/past-terms/:id': ({ caller, params }) => terms.remove(caller, params.id),
  };
}
