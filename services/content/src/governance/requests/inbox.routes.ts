import type { inboxRoutes } from '@cairn/contracts';
import type { Caller, Handlers, Runtime } from '@cairn/runtime';
import { listHandlers } from '../request-kinds/handlers';
import { chooseKind, handledKinds } from '../request-kinds/request-kinds.store';
import { openRequest } from './asking';
import { editRequest } from './editing';
import { eraseRequest } from './erasing';
import { publishProblem, withdrawProblem } from './known-problems';
import { mergeRequests, separateRequest } from './merging';
import { describeUploads, toReceivedAt, withAnswers } from './message-input';
import { addReply } from './replies';
import { listRequests } from './request-list';
import { findLotId } from './request-lots';
import { getMain, getRequest, writeRequests } from './requests.table';
import { noteChange } from './status';
import { readRequest } from './threads';

export function inboxHandlers(runtime: Runtime): Handlers<keyof typeof inboxRoutes> {
  const { database, services } = runtime;
  const show = async (caller: Caller, changedId: Promise<string>) =>
    readRequest(database, caller, await changedId);

  return {
    'GET /api/admin/requests': ({ caller, query }) => listRequests(database, caller, query),

    'GET /api/admin/requests/:id': ({ caller, params }) => readRequest(database, caller, params.id),

    async 'POST /api/admin/requests'({ caller, body }) {
      const { name, email, phone, location } = body;
      const files = await describeUploads(runtime, caller, body.files);
      const entering = writeRequests(database, caller, async (writer) => {
        const kind = await chooseKind(handledKinds(writer.transaction, caller), body.kind);
        const lotId = await findLotId(writer.transaction, body.lotNumber);
        const outcome = kind.assigneeId === caller.actor.id ? 'none' : null;
        const words = { message: withAnswers(body), files, outcome } as const;
        const asker = { name, email, phone, location, lotId, createdAt: toReceivedAt(body) };
        const request = await openRequest(writer, kind, asker, words);
        await noteChange(writer, caller, request, `It was entered for ${name}.`);
        return request.id;
      });
      return show(caller, entering);
    },

    async 'POST /api/admin/requests/:id/replies'({ caller, params, body }) {
      const files = await describeUploads(runtime, caller, body.files);
      return show(caller, addReply(database, caller, params.id, body, files));
    },

    async 'PUT /api/admin/requests/:id'({ caller, params, body }) {
      const handlers = await listHandlers(services.as(caller));
      return show(caller, editRequest(database, caller, params.id, body, handlers));
    },

    'POST /api/admin/requests/:id/merge': ({ caller, params, body }) =>
      show(caller, mergeRequests(database, caller, params.id, body.duplicateId)),

    'POST /api/admin/requests/:id/separate': ({ caller, params }) =>
      show(caller, separateRequest(database, caller, params.id)),

    'PUT /api/admin/requests/:id/problem': ({ caller, params, body }) =>
      show(caller, publishProblem(database, caller, params.id, body)),

    'DELETE /api/admin/requests/:id/problem': ({ caller, params }) =>
      writeRequests(database, caller, async (writer) => {
        const request = await getRequest(writer.transaction, caller, params.id);
        await withdrawProblem(writer, await getMain(writer.transaction, request));
      }),

    'DELETE /api/admin/requests/:id': ({ caller, params }) => eraseRequest(database, caller, params.id),
  };
}
