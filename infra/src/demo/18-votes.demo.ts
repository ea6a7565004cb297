import { administrator, newVote, paperCount, type Actor, type Api, type RollLot } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { dayFromNow } from './days';

const [TEODOR, INGRID, CASPIAN] = ['Teodor Quillfeather', 'Ingrid Mossvale', 'Caspian Reedwhistle'];

const listRoll = async (api: Api, id: string) =>
  (await api('GET /api/admin/votes/:id/roll', { params: { id }, query: {} })).items;

const voteOnline = (
  { services }: Runtime,
  voteId: string,
  { lotId, owners }: RollLot,
  answers: ('yes' | 'no' | string[])[],
) =>
  services.as({ audience: 'owners', ownerIds: owners.map(({ key }) => key) })('POST /api/ballots', {
    body: { voteId, lotIds: [lotId], answers },
  });

const giveProxy = (api: Api, id: string, { lotId }: RollLot, holderName: string) =>
  api('POST /api/admin/votes/:id/proxies', {
    params: { id },
    body: { lotId, holderName, datedOn: dayFromNow(-4) },
  });

/** Lots 13 to 30 vote online. Lots 31 to 36 hand in envelopes, and so does the holder of two proxies. */
async function holdElection(runtime: Runtime, api: Api, eventId: string) {
  const { id } = await api('POST /api/admin/votes', {
    body: newVote.parse({
      title: 'Board seats and the plowing budget',
      eventId,
      closesAt: dayFromNow(1),
      recordOn: dayFromNow(-15),
      secret: true,
      quorum: '1/3',
      questions: [
        {
          text: 'Elect two members of the board, for three years.',
          seats: 2,
          candidates: [
            { name: TEODOR, statement: 'I would like to finish rebuilding the reserve fund.' },
            { name: INGRID, statement: 'I ran a water district for eleven years, and I answer my phone.' },
            { name: CASPIAN, statement: 'I am new here, and own a chain saw.' },
          ],
        },
        { text: 'Ratify the revised plowing budget of $41,000.', standsUnlessRejected: true },
      ],
    }),
  });
  const params = { id };
  await api('POST /api/admin/votes/:id/open', { params, query: { notify: false } });
  const roll = await listRoll(api, id);
  const slates = [[TEODOR, INGRID], [INGRID, CASPIAN], [TEODOR, INGRID], [TEODOR]];
  for (const [place, lot] of roll.slice(12, 30).entries())
    await voteOnline(runtime, id, lot, [slates[place % slates.length] ?? [], place % 5 === 0 ? 'no' : 'yes']);

  const [inPerson, absent] = [roll.slice(30, 36), roll.slice(36, 38)];
  for (const lot of absent) await giveProxy(api, id, lot, inPerson[0]?.owners[0]?.name ?? '');
  const changes = inPerson.flatMap(({ owners }) => owners.map(({ key }) => ({ key, isPresent: true })));
  await api('POST /api/admin/votes/:id/check-ins', { params, body: { changes } });
  for (const lot of [...inPerson, ...absent])
    await api('POST /api/admin/votes/:id/envelopes', {
      params,
      body: { lotId: lot.lotId, byProxy: absent.includes(lot) },
    });

  await api('POST /api/admin/votes/:id/close', { params });
  const candidates = Object.entries({ [TEODOR]: 6, [INGRID]: 4, [CASPIAN]: 3, 'I. Mossvale': 1 }).map(
    ([name, votes]) => ({ name, votes }),
  );
  await api('PUT /api/admin/votes/:id/paper-count', {
    params,
    body: paperCount.parse({
      questions: [
        { cast: 8, candidates },
        { yes: 6, no: 1, abstain: 1 },
      ],
    }),
  });
  await api('POST /api/admin/votes/:id/rulings', {
    params,
    body: {
      text: 'The write-in “I. Mossvale” counts for Ingrid Mossvale, the only owner of that name.',
      question: 0,
      merge: { names: ['I. Mossvale'], into: INGRID },
    },
  });
  await api('POST /api/admin/votes/:id/seal', { params });
  return id;
}

async function addFinishedVote(runtime: Runtime, api: Api) {
  const [title, day] = ['Special meeting on board seats', dayFromNow(-1)];
  const { id: eventId } = await api('POST /api/admin/events', {
    body: {
      title,
      description: 'Members will fill two seats and vote on the plowing budget.',
      eventDate: `${day}T18:30`,
      location: 'Old Depot hall',
      eventType: 'other',
    },
  });
  const id = await holdElection(runtime, api, eventId);
  const note = await api('POST /api/admin/meeting-notes', {
    body: {
      title,
      eventId,
      meetingDate: day,
      summary: 'The owners filled two seats, and the plowing budget stands.',
      content:
        'The president called the meeting to order. Each candidate spoke, and the tellers counted the envelopes.',
      state: 'draft',
      visibility: 'owners',
    },
  });
  await api('POST /api/admin/votes/:id/minutes', { params: { id }, body: { meetingNoteId: note.id } });
}

/** It is still short of its quorum. */
async function addOpenVote(runtime: Runtime, api: Api) {
  const { items } = await api('GET /api/events', {
    query: { startDate: dayFromNow(1), endDate: dayFromNow(60) },
  });
  const { id } = await api('POST /api/admin/votes', {
    body: newVote.parse({
      title: 'Questions for the annual meeting',
      description: 'The proposed budget is with the meeting’s documents.',
      eventId: items.find(({ title }) => title === 'Annual meeting of members')?.id,
      quorum: '1/3',
      mostProxies: 5,
      questions: [
        { text: 'Ratify next year’s budget.', standsUnlessRejected: true },
        { text: 'Amend the bylaws to allow meetings by video.', atLeast: '2/3' },
        {
          text: 'Elect two members of the board.',
          seats: 2,
          candidates: ['Suki Thornquist', 'Hollis Winterbourne', 'Tamsin Overdale'],
        },
      ],
    }),
  });
  await api('POST /api/admin/votes/:id/open', { params: { id }, query: { notify: false } });
  const roll = await listRoll(api, id);
  for (const [place, lot] of roll.slice(18, 29).entries())
    await voteOnline(runtime, id, lot, ['yes', place % 3 === 0 ? 'no' : 'yes', ['Suki Thornquist']]);
  for (const lot of roll.slice(48, 51)) await giveProxy(api, id, lot, 'Marit Oakhollow');
}

export async function fill(runtime: Runtime, actor: Actor) {
  const api = runtime.services.as({ ...administrator, actor });
  await addFinishedVote(runtime, api);
  await addOpenVote(runtime, api);
}
