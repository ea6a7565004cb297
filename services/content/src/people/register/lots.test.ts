import { addLot, getLot, listLots } from '@cairn/tests/lots';
import { useSite } from '@cairn/tests/site';
import { addSubscriber, listResidents } from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(async () => {
  await site.database('content.lots').delete();
  await site.database('content.subscribers').delete();
});

const post = (path, body) => site.board.post(`/api/admin/lots${path}`, body);
const numbersAt = async (query) => (await listLots(site, query)).map(({ number }) => number);
const hasLots = async () => (await site.visitor.get('/api/settings')).body.hasLots;

test('a lot’s people are on the residents’ list, and nobody is there twice', async () => {
  const ada = await addSubscriber(site, { name: 'Ada Lund', email: 'lund@example.org' });
  const wren = await addSubscriber(site, { name: 'Wren Hale' });
  const lot = await addLot(site, {
    people: [
      { name: 'LUND ADA', email: 'Lund@example.org' },
      { name: 'Lund Family Trust', email: 'lund@example.org', signer: 'Ada Lund' },
      { name: 'Alder Management', role: 'manager' },
      wren.id,
    ],
  });

  expect(lot).toMatchObject({
    weight: '1',
    people: [
      { id: ada.id, name: 'Ada Lund', role: 'owner' },
      { name: 'Lund Family Trust', email: 'lund@example.org', signer: 'Ada Lund' },
      { id: wren.id },
      { name: 'Alder Management', email: null, role: 'manager' },
    ],
  });
  expect((await listLots(site))[0].people).toEqual(lot.people);
  expect(await listResidents(site)).toHaveLength(4);
});

test('lots are listed in the order of their numbers, and found by any detail', async () => {
  for (const number of ['10', '2', 'B-1', '12A', '12']) await addLot(site, { number, address: null });
  await addLot(site, { number: '3', address: '12 Fern Way', people: [{ name: 'Inés O’Dunne' }] });

  expect(await numbersAt('')).toEqual(['2', '3', '10', '12', '12A', 'B-1']);
  expect(await numbersAt('limit=2&offset=1')).toEqual(['3', '10']);
  expect(await numbersAt('search=lot 12')).toEqual(['12', '3', '12A']);
  expect(await numbersAt("search=o'dunne fern")).toEqual(['3']);
  expect(await numbersAt('search=%25')).toEqual([]);
});

test.each([
  [{ number: 'a1' }, 409, 'Another lot already has this number'],
  [{ weight: '1/0' }, 400, 'Voting weight must be a number or a fraction, such as 1, 0.5 or 1/3'],
  [{ people: [{ email: 'a@example.org' }] }, 400, 'Name is required'],
  [{ people: ['nobody'] }, 404, 'Resident not found'],
  [
    { people: [{ name: 'Eli Ross', startsOn: '2020-02-01', endsOn: '2020-01-01' }] },
    400,
    'Until cannot be before From',
  ],
])('adding %j is refused, and leaves nothing behind', async (fields, status, message) => {
  await addLot(site, { number: 'A1' });

  expect(await post('', { number: '7', ...fields })).toMatchObject({ status, body: { message } });
  expect(await numbersAt('')).toEqual(['A1']);
  expect(await listResidents(site)).toEqual([]);
});

test('a tie is added once, ended, corrected and removed', async () => {
  const lot = await addLot(site);
  const tenant = { name: 'Eli Ross', role: 'tenant', startsOn: '2020-01-01' };
  await Promise.all([post(`/${lot.id}/people`, tenant), post(`/${lot.id}/people`, tenant)]);
  const [{ tieId, updatedAt }, ...others] = (await getLot(site, lot)).ties;
  const path = `/api/admin/lots/${lot.id}/people/${tieId}`;
  expect(others).toEqual([]);

  expect((await site.board.put(path, { endsOn: '2021-01-01' })).body).toMatchObject({
    people: [],
    ties: [tenant],
  });
  expect((await listLots(site, 'on=2020-12-31'))[0].people).toMatchObject([tenant]);
  expect((await listLots(site, 'on=2021-01-01'))[0].people).toEqual([]);
  expect((await site.board.put(path, { role: 'owner', updatedAt })).status).toBe(409);
  expect((await post(`/${lot.id}/people`, { ...tenant, startsOn: '2020-06-01' })).status).toBe(409);
  expect((await post(`/${lot.id}/people`, { ...tenant, startsOn: '2021-01-01' })).status).toBe(201);

  await site.board.delete(path);
  expect((await getLot(site, lot)).ties).toMatchObject([{ startsOn: '2021-01-01' }]);
});

test('many lots are changed or deleted at once, and come back from the Trash with their people', async () => {
  const [one, two] = [
    await addLot(site, { people: [{ name: 'Ira Vale' }] }),
    await addLot(site, { weight: 0.5 }),
  ];
  const ids = [one.id, two.id];
  expect(await hasLots()).toBe(true);

  expect((await post('/bulk-edit', { ids, weight: '0.50' })).body).toEqual({ changed: 1 });
  expect((await post('/bulk-edit', { ids })).status).toBe(400);
  expect((await post('/bulk-delete', { ids })).body).toEqual({ changed: 2 });
  expect(await hasLots()).toBe(false);

  await site.board.post(`/api/admin/bin/${one.id}/restore`);
  expect(await listLots(site)).toMatchObject([{ weight: '0.5', people: [{ name: 'Ira Vale' }] }]);
});

test('merged lots have each person once, and the details of both', async () => {
  const ira = { name: 'Ira Vale', email: 'ira@example.org' };
  const lot = await addLot(site, { number: '7', people: [ira] });
  const duplicate = await addLot(site, {
    number: '007',
    parcel: '0123450070',
    people: [{ ...ira, startsOn: '2019-05-01' }, { name: 'June Okoro' }],
  });

  expect((await post(`/${lot.id}/merge`, { duplicateId: lot.id })).status).toBe(400);
  await post(`/${lot.id}/merge`, { duplicateId: duplicate.id });

  expect(await listLots(site)).toMatchObject([
    {
      number: '7',
      parcel: '0123450070',
      address: lot.address,
      people: [{ ...ira, startsOn: '2019-05-01' }, { name: 'June Okoro' }],
    },
  ]);
});
