import { realPdf } from '@cairn/tests/factories';
import { addLot, importLots, listLots, sellLot } from '@cairn/tests/lots';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, newEmail, useOwnerLink } from '@cairn/tests/owners';
import { textOfPdf } from '@cairn/tests/pdf';
import {
  addRequest,
  asking,
  enterRequest,
  getRequest,
  issueRequestToken,
  reply,
  sendAttachment,
} from '@cairn/tests/requests';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();
const kind = 'architectural-review';

test('a decision stays with the lot through a sale, and nothing of the seller’s passes to the buyer', async () => {
  const seller = await addOwner(site, { name: 'Sal Seller', address: '9 Winter Court' });
  const { body: plans } = await sendAttachment(seller, 'plans.pdf', await realPdf());
  const words = {
    name: 'Sal Seller',
    email: seller.person.email,
    text: 'We are divorcing.',
    location: 'Behind Sal’s shed',
  };
  const deck = await addRequest(site, { kind, ...words, files: [plans.key] }, seller);
  await reply(site, deck, {
    status: 'approved-with-conditions',
    title: 'Rear deck',
    text: 'Stain it brown.',
  });
  const letter = `/api/requests/${deck.id}/letter`;
  const read = async (client, query = '') => textOfPdf((await client.get(letter + query)).bytes);
  expect(await read(site.board)).toMatch(/Sal Seller\s*9 Winter Court/);
  expect(await read(site.visitor, `?token=${await issueRequestToken(site, deck)}`)).toMatch(
    /Approved with conditions.*Rear deck.*Stain it brown/s,
  );

  const email = newEmail();
  await sellLot(site, seller.lot, dayFromNow(0), { name: 'June Okoro', email });
  const buyer = await useOwnerLink(site, email);
  const seen =
    (await buyer.get('/api/my-lot/decisions')).text + (await buyer.get('/my-lot')).text + (await read(buyer));
  expect(seen.match(/Stain it brown/g).length).toBeGreaterThanOrEqual(3);
  expect(seen).not.toMatch(/Sal\b|divorcing|Winter Court|plans/);
  const neighbor = await addOwner(site);
  const refused = [
    buyer.get(`/api/attachments/${plans.key}`),
    neighbor.get(letter),
    seller.get(letter),
    site.visitor.get(letter),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

test('a decision needs its conditions or reasons, is never a note, and can be replaced', async () => {
  const request = await enterRequest(site, { kind });
  const refusal = async (fields) =>
    (await site.board.post(`/api/admin/requests/${request.id}/replies`, fields)).body.fields;

  expect(await refusal({ status: 'denied' })).toEqual({ text: 'Give the reasons' });
  expect(await refusal({ status: 'approved-with-conditions' })).toEqual({ text: 'Give the conditions' });
  expect(await refusal({ status: 'approved', internal: true })).toHaveProperty('internal');
  expect(await refusal({ status: 'approved', lotNumber: 'none' })).toEqual({
    lotNumber: 'The register has no lot “none”',
  });
  await reply(site, request, { status: 'denied', title: 'Fence', text: 'Too tall.' });
  expect((await reply(site, request, { status: 'in-progress' })).decision.outcome).toBe('denied');
  expect((await reply(site, request, { status: 'approved' })).decision).toMatchObject({
    outcome: 'approved',
    title: 'Fence',
    text: null,
  });
});

test('a decision that is withdrawn leaves the lot and loses its letter, and the asker is told why', async () => {
  const owner = await addOwner(site);
  const request = await enterRequest(site, { kind, lotNumber: owner.lot.number });
  const withdraw = (text) =>
    site.board.post(`/api/admin/requests/${request.id}/replies`, { withdrawsDecision: true, text });
  await reply(site, request, { status: 'approved', title: 'Shed' });
  expect((await owner.get('/api/my-lot/decisions')).text).toContain('Shed');

  expect((await withdraw()).body.fields).toEqual({ text: 'Give the reasons' });
  expect((await withdraw('Wrong lot.')).body).toMatchObject({
    status: 'open',
    decision: null,
    closedAt: null,
  });
  expect((await withdraw('Wrong lot.')).status).toBe(409);
  expect((await owner.get('/api/my-lot/decisions')).text).not.toContain('Shed');
  expect((await site.board.get(`/api/requests/${request.id}/letter`)).status).toBe(404);
  const { body } = await site.visitor.post('/api/requests/check', {
    token: await issueRequestToken(site, request),
  });
  expect(body.messages.at(-1).text).toBe('The decision is withdrawn.\n\nWrong lot.');
});

test('a letter’s deadline counts from the day on which it came, and it is not decided before that', async () => {
  const request = await enterRequest(site, { kind, receivedOn: '2020-03-02' });
  const decide = (decidedOn) =>
    site.board.post(`/api/admin/requests/${request.id}/replies`, { status: 'approved', decidedOn });

  expect(request.dueOn).toBe('2020-04-01');
  expect((await decide('2020-03-01')).body.fields.decidedOn).toContain('March 2, 2020');
  expect((await decide('2020-03-02')).body.decision.decidedOn).toBe('2020-03-02');
  const early = await site.board.post('/api/admin/requests', asking({ kind, receivedOn: dayFromNow(2) }));
  expect(early.body.fields.receivedOn).toContain('future');
});

test('it follows a lot that is merged, and keeps one whose import is undone', async () => {
  const [kept, duplicate] = [await addLot(site), await addLot(site)];
  const request = await enterRequest(site, { kind, lotNumber: `Lot ${duplicate.number}` });
  await site.board.post(`/api/admin/lots/${kept.id}/merge`, { duplicateId: duplicate.id });
  expect((await getRequest(site, request)).lot.id).toBe(kept.id);

  const { importId } = (await importLots(site, 'Lot,Owner\nZ1,Eli Ross\nZ2,Bo Pike\n')).body;
  await enterRequest(site, { kind, lotNumber: 'z1' });
  await site.board.post(`/api/admin/imports/${importId}/undo`);
  expect(
    (await listLots(site)).map(({ number }) => number).filter((number) => number.startsWith('Z')),
  ).toEqual(['Z1']);
});
