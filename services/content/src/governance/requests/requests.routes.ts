import { mapPage, type requestRoutes } from '@cairn/contracts';
import { paginate, type Handlers, type Runtime } from '@cairn/runtime';
import type { SendLetters } from '../letters/send-letters';
import { chooseKind, offeredKinds } from '../request-kinds/request-kinds.store';
import { answerAsAsker, joinProblem, openRequest } from './asking';
import { writeDecisionLetter } from './decision-letter';
import { presentProblem, visibleProblems, type ProblemRow } from './known-problems';
import { describeUploads, withAnswers } from './message-input';
import { chooseOwnLot, decidedRequests, presentLotDecision, selectOwnLotIds } from './request-lots';
import { writeRequests } from './requests.table';
import { findAttachment, readOwnRequest } from './threads';

export function requestHandlers(
  runtime: Runtime,
  sendLetters: SendLetters,
): Handlers<keyof typeof requestRoutes | 'GET /internal/attachments/:key'> {
  const { database } = runtime;

  return {
    async 'POST /api/requests'({ caller, body }) {
      const { name, email, phone, location } = body;
      if (body.website) return { number: 0 };
      const words = { message: withAnswers(body), files: await describeUploads(runtime, caller, body.files) };
      const lotId = await chooseOwnLot(database, caller, body.lotId);
      const { number } = await writeRequests(database, caller, async (writer) => {
        const kind = await chooseKind(offeredKinds(writer.transaction), body.kind);
        return openRequest(writer, kind, { name, email, phone, location, lotId }, words);
      });
      return { number };
    },

    'POST /api/requests/check': ({ body }) => readOwnRequest(database, body.token),

    'POST /api/requests/replies': async ({ caller, body }) =>
      answerAsAsker(database, caller, body, await describeUploads(runtime, caller, body.files)),

    async 'GET /api/requests/:id/letter'({ caller, params, query, response }) {
      const { fileName, letter } = await writeDecisionLetter(database, caller, params.id, query.token);
      await sendLetters(response, fileName, letter);
    },

    'GET /api/my-lot/decisions': async ({ caller }) =>
      (await decidedRequests(database).whereIn('lotId', selectOwnLotIds(database, caller))).map(
        presentLotDecision,
      ),

    'GET /api/known-problems': async ({ query }) =>
      mapPage(
        await paginate<ProblemRow>(visibleProblems(database).orderByRaw('"createdAt" desc, id'), query),
        (row) => ({
          ...presentProblem(row),
          kind: row.kindId,
        }),
      ),

    async 'POST /api/known-problems/:id/followers'({ caller, params, body }) {
      if (!body.website) await joinProblem(database, caller, params.id, body);
    },

    'GET /internal/attachments/:key': ({ caller, params, query }) =>
      findAttachment(database, caller, params.key, query.token),
  };
}
