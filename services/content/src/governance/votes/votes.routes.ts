import type { Page, Paging, voteRoutes, doorRoutes, tellerRoutes } from '@cairn/contracts';
import { paginate, write, type Handlers, type Query, type Runtime } from '@cairn/runtime';
import { presentEntry, readResult } from './ballots/result';
import { listAttendees, requireDoor, saveCheckIns, toTurnout } from './proxies/door';
import { loadRoll } from './proxies/presence';
import { giveProxies, revokeProxies } from './proxies/proxies.store';
import { findOtherOwners } from './roll/roll';
import { allVotes, getVote, holdVote, listEntries, votes, type VoteRow } from './roll/votes.table';
import { correctRoll } from './corrections';
import { createTellers } from './tellers';
import { addToMinutes } from './to-minutes';
import { remindVoters } from './vote-mail';
import { createVoteSteps } from './vote-steps';
import { presentOutline, presentProxy, presentRollLot, presentVote } from './votes.presenter';
import { createVoteStore } from './votes.store';

const slice = <Item>(items: Item[], { offset = 0, limit = Infinity }: Paging): Page<Item> => ({
  items: items.slice(offset, offset + limit),
  total: items.length,
});

export function voteHandlers({
  database,
}: Runtime): Handlers<keyof (typeof voteRoutes & typeof tellerRoutes & typeof doorRoutes)> {
  const [store, steps, tellers] = [
    createVoteStore(database),
    createVoteSteps(database),
    createTellers(database),
  ];
  const show = async (row: Promise<VoteRow> | VoteRow) => presentVote(database, await row);

  async function list<Item>(query: Query, paging: Paging, present: (row: VoteRow) => Promise<Item>) {
    const { items, total } = await paginate<VoteRow>(query.orderByRaw('"closesAt" desc, id'), paging);
    return { items: await Promise.all(items.map(present)), total };
  }

  async function presentForDoor(row: VoteRow) {
    const { id, title, meeting, state } = await presentOutline(database, row);
    return { id, title, meeting, state };
  }

  async function listProxies(vote: VoteRow, lotIds?: string[]) {
    const loaded = await loadRoll(database, vote, lotIds);
    return loaded.roll.flatMap((lot) => lot.proxies.map((proxy) => presentProxy(proxy, lot, loaded)));
  }

  async function readTurnout(id: string) {
    const vote = await getVote(database, id);
    return toTurnout(vote, await loadRoll(database, vote));
  }

  return {
    'GET /api/admin/votes': ({ query: { state, eventId, ...paging } }) =>
      list(allVotes(database).where({ ...(state && { state }), ...(eventId && { eventId }) }), paging, show),
    'GET /api/admin/votes/:id': ({ params }) => show(getVote(database, params.id)),
    'POST /api/admin/votes': ({ caller, body }) => show(store.create(caller, body)),
    'PUT /api/admin/votes/:id': ({ caller, params, body }) => show(store.update(caller, params.id, body)),
    'DELETE /api/admin/votes/:id': ({ caller, params }) => store.remove(caller, params.id),

    'POST /api/admin/votes/:id/open': ({ caller, params, query }) =>
      show(steps.open(caller, params.id, query.notify)),
    'POST /api/admin/votes/:id/reminders': ({ caller, params }) => remindVoters(database, caller, params.id),
    'POST /api/admin/votes/:id/adjourn': ({ caller, params, body }) =>
      show(steps.adjourn(caller, params.id, body)),
    'POST /api/admin/votes/:id/cancel': ({ caller, params, body }) =>
      show(steps.cancel(caller, params.id, body.reason)),
    'POST /api/admin/votes/:id/close': ({ caller, params }) => show(steps.close(caller, params.id)),
    'POST /api/admin/votes/:id/seal': ({ caller, params, query }) =>
      show(steps.seal(caller, params.id, query.entries)),

    async 'GET /api/admin/votes/:id/roll'({ params, query }) {
      const vote = await getVote(database, params.id);
      const loaded = await loadRoll(database, vote);
      const others = await findOtherOwners(database, vote);
      return slice(
        loaded.roll.map((lot) => presentRollLot(lot, loaded, vote, others.get(lot.lotId))),
        query,
      );
    },
    'GET /api/admin/votes/:id/entries': async ({ params }) =>
      (await listEntries(database, (await getVote(database, params.id)).id)).map(presentEntry),
    'GET /api/admin/votes/:id/result': async ({ params }) =>
      readResult(database, await getVote(database, params.id)),

    'POST /api/admin/votes/:id/paper-ballots': ({ params, body }) => tellers.enterBallot(params.id, body),
    'POST /api/admin/votes/:id/envelopes': ({ params, body }) => tellers.checkInEnvelope(params.id, body),
    'POST /api/admin/votes/:id/corrections': async ({ caller, params, body }) =>
      presentEntry(await correctRoll(database, caller, params.id, body)),
    'PUT /api/admin/votes/:id/paper-count': async ({ caller, params, body }) =>
      readResult(database, await tellers.countPaper(caller, params.id, body)),

    'GET /api/admin/votes/:id/proxies': async ({ params, query }) =>
      slice(await listProxies(await getVote(database, params.id)), query),
    async 'POST /api/admin/votes/:id/proxies'({ caller, params, body: { lotId, ...given } }) {
      const [id] = await write(database, caller, async (writer) =>
        giveProxies(writer, await writer.lock(votes, { id: params.id }), [lotId], {
          ...given,
          source: 'paper',
        }),
      );
      const ofLot = await listProxies(await getVote(database, params.id), [lotId]);
      return ofLot.find((proxy) => proxy.id === id) as (typeof ofLot)[number];
    },
    'POST /api/admin/votes/:id/proxies/revoke': ({ caller, params, body }) =>
      write(database, caller, async (writer) =>
        revokeProxies(writer, await holdVote(writer.transaction, params.id), [body.lotId]),
      ),

    'POST /api/admin/votes/:id/rulings': async ({ caller, params, body }) =>
      presentEntry(await tellers.rule(caller, params.id, body)),
    'POST /api/admin/votes/:id/amendments': async ({ caller, params, body }) =>
      presentEntry(await tellers.amend(caller, params.id, body.text)),
    'POST /api/admin/votes/:id/minutes': ({ caller, params, body }) =>
      show(addToMinutes(database, caller, params.id, body.meetingNoteId)),

    'GET /api/admin/doors': ({ query }) =>
      list(allVotes(database).where({ state: 'open' }).whereNotNull('eventId'), query, presentForDoor),
    async 'GET /api/admin/votes/:id/door'({ params }) {
      const vote = await getVote(database, params.id);
      const meetingId = requireDoor(vote);
      const loaded = await loadRoll(database, vote);
      return {
        vote: await presentForDoor(vote),
        meetingId,
        turnout: toTurnout(vote, loaded),
        attendees: listAttendees(loaded),
        now: new Date().toISOString(),
      };
    },
    'GET /api/admin/votes/:id/turnout': ({ params }) => readTurnout(params.id),
    async 'POST /api/admin/votes/:id/check-ins'({ caller, params, body }) {
      await write(database, caller, async ({ transaction }) =>
        saveCheckIns(transaction, await holdVote(transaction, params.id), body),
      );
      return readTurnout(params.id);
    },
  };
}
