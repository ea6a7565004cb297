import { mapPage, type electionRoutes } from '@cairn/contracts';
import { paginate, write, type Handlers, type Runtime } from '@cairn/runtime';
import { checkTerm } from '../../people';
import { recordElection } from './election';
import { presentPastTerm } from './past-terms.presenter';
import { pastTerms, type PastTermRow } from './past-terms.store';

export function electionHandlers({ database }: Runtime): Handlers<keyof typeof electionRoutes> {
  return {
    'POST /api/admin/elections': ({ caller, body }) =>
      write(database, caller, (writer) => recordElection(writer, body)),

    async 'GET /api/past-terms'({ query }) {
      const all = database(pastTerms.name)
        .whereNull('deletedAt')
        .orderByRaw('"termEnd" desc, lower(name), id');
      return mapPage(await paginate<PastTermRow>(all, query), presentPastTerm);
    },

    async 'POST /api/admin/past-terms'({ caller, body }) {
      checkTerm(body);
      return presentPastTerm(await write(database, caller, (writer) => writer.create(pastTerms, body)));
    },

    'PUT /api/admin/past-terms/:id': async ({ caller, params: { id }, body: { updatedAt, ...set } }) =>
      presentPastTerm(
        await write(database, caller, (writer) =>
          writer.update(pastTerms, { where: { id }, seenAt: updatedAt, set, settle: checkTerm }),
        ),
      ),

    'DELETE /api/admin/past-terms/:id': ({ caller, params: { id } }) =>
      write(database, caller, (writer) => writer.remove(pastTerms, { id })),
  };
}
