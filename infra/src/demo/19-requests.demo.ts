import { json } from 'node:stream/consumers';
import { administrator, type Actor, type Attachment, type NewRequest } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import sharp from 'sharp';
import { writePdf } from './pdf';

const FALLEN_TREE = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600">
  <path fill="#cfe2ee" d="M0 0h800v600H0z"/><path fill="#5d8063" d="M0 260 220 120l200 130 180-90 200 110v330H0z"/>
  <path fill="#a39a8a" d="M370 260h60l250 340H120z"/><path stroke="#5b3d26" stroke-width="26" d="m110 470 560-70"/>
  <path fill="#1f4d36" d="m330 350 400 40-380 130z"/></svg>`;

const asker = (name: string) => ({ name, email: `${name.split(' ')[0]?.toLowerCase()}@example.org` });

export async function fill({ services, database }: Runtime, actor: Actor) {
  const [board, visitor] = [services.as({ ...administrator, actor }), services.as({})];
  const handlers = await board('GET /api/admin/request-handlers');
  const assign = (id: string, name: string) =>
    board('PUT /api/admin/request-kinds/:id', {
      params: { id },
      body: { assigneeId: handlers.find((handler) => handler.name.startsWith(name))?.id },
    });
  await assign('road-and-snow', 'Gus');
  await assign('architectural-review', 'Odile');
  await assign('resale', 'Teodor');

  async function upload(fileName: string, body: Buffer) {
    const answer = await services.open(
      { method: 'POST', url: `/api/attachments?fileName=${fileName}`, body },
      {},
    );
    return ((await json(answer)) as Attachment).key;
  }

  async function ask(body: NewRequest) {
    const { number } = await visitor('POST /api/requests', { body });
    const { items } = await board('GET /api/admin/requests', { query: { search: String(number) } });
    return { params: { id: items[0]?.id ?? '' } };
  }

  /** Moves a request's whole story, and its deadline, into the past. */
  async function backdate({ params: { id } }: { params: { id: string } }, days: number) {
    const earlier = (column: string) => ({
      [column]: database.raw('?? - make_interval(days => ?)', [column, days]),
    });
    await database('content.messages').where({ requestId: id }).update(earlier('createdAt'));
    await database('content.requests')
      .where({ id })
      .update({ ...earlier('createdAt'), ...earlier('dueOn') });
  }

  const tree = await ask({
    ...asker('Suki Thornquist'),
    kind: 'road-and-snow',
    text: 'A fir came down across the road in the night.',
    answers: [{ question: 'Can a car get past?', answer: 'One at a time, on the uphill side.' }],
    location: 'Talus Loop, at the second bend',
    files: [await upload('fir.png', await sharp(Buffer.from(FALLEN_TREE)).png().toBuffer())],
  });
  const { problem } = await board('PUT /api/admin/requests/:id/problem', {
    ...tree,
    body: {
      title: 'Tree down on Talus Loop',
      description: 'One lane is open. The crew will clear it this week.',
    },
  });
  for (const name of ['Anselm Birchwater', 'Tamsin Overdale'])
    await visitor('POST /api/known-problems/:id/followers', {
      params: { id: problem?.id ?? '' },
      body: asker(name),
    });
  await board('POST /api/admin/requests/:id/replies', {
    ...tree,
    body: { text: 'Thank you. The crew has it on its list, and has put out cones.', status: 'in-progress' },
  });
  await board('POST /api/admin/requests/:id/replies', {
    ...tree,
    body: { text: 'The trunk can go to the firewood pile.', internal: true, forHandlers: true },
  });

  const deck = await ask({
    ...asker('Marit Oakhollow'),
    kind: 'architectural-review',
    text: 'We would like to build a deck behind the house.',
    answers: [{ question: 'What are the size, materials and colors?', answer: '12 by 16 feet, in cedar.' }],
    files: [await upload('deck-plan.pdf', await writePdf('Deck plan', ['12 by 16 feet, on six footings.']))],
  });
  await backdate(deck, 12);
  await board('POST /api/admin/requests/:id/replies', {
    ...deck,
    body: {
      status: 'approved-with-conditions',
      title: 'Rear deck, 12 by 16 feet, in cedar',
      text: 'Keep it 15 feet from the lot line.\nScreen the space beneath it against embers.',
      lotNumber: '1',
    },
  });

  const resale = {
    kind: 'resale',
    location: '5 Sluice Road',
    text: 'Please send the resale certificate and a statement of dues.',
  };
  await backdate(await ask({ ...resale, name: 'Fictional Title Company', email: 'escrow@example.org' }), 11);
  await board('POST /api/admin/requests', {
    body: {
      kind: 'water',
      name: 'Maud Pellingham',
      phone: '555-0142',
      text: 'The pressure has been low since Sunday.',
      lotNumber: '13',
    },
  });
}
