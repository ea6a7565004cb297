import { addDays, toLocalDate } from '@cairn/contracts';
import { setClock } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot, getLot, importBalances, listLots, sellLot } from '@cairn/tests/lots';
import { siteWithMail, useSiteWithMail } from '@cairn/tests/mail';
import { recipientsAt } from '@cairn/tests/mailings';
import { addOwner } from '@cairn/tests/owners';
import { addSubscriber, listResidents } from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSiteWithMail();
beforeEach(async () => {
  await site.database('content.lots').delete();
  await site.database('content.subscribers').delete();
});

const ira = { name: 'Ira Vale', email: 'ira@example.org' };
const june = { name: 'June Okoro', email: 'june@example.org' };
const eli = { name: 'Eli Ross' };

const namesOn = async (day) => (await listLots(site, `on=${day}`))[0].people.map(({ name }) => name);
const takeBack = ({ id }, on) => site.board.post(`/api/admin/lots/${id}/transfer/undo`, { on });

test('a sale changes the owners from its day, keeps whoever stays, and happens once', async () => {
  const lot = await addLot(site, { people: [ira, june, { name: 'Wren Hale', role: 'tenant' }] });
  const sell = () => sellLot(site, lot, '2024-05-10', { name: 'OKORO JUNE' }, eli);
  const [first, second] = await Promise.all([sell(), sell()]);

  expect(second.body).toEqual(first.body);
  expect(await namesOn('2024-05-09')).toEqual(['Ira Vale', 'June Okoro', 'Wren Hale']);
  expect(await namesOn('2024-05-10')).toEqual(['Eli Ross', 'June Okoro', 'Wren Hale']);
  expect(first.body.ties).toHaveLength(4);
});

test('an old sale can be repeated, but no other can be put before a later one', async () => {
  const lot = await addLot(site, { people: [ira] });
  await sellLot(site, lot, '2020-01-01', june);
  const { body } = await sellLot(site, lot, '2024-01-01', eli);

  expect((await sellLot(site, lot, '2020-01-01', june)).body).toEqual(body);
  expect((await sellLot(site, lot, '2022-01-01', { name: 'Nora Quill' })).status).toBe(409);
  expect((await takeBack(lot, '2020-01-01')).status).toBe(409);
  expect(await listResidents(site)).toHaveLength(3);
});

test.each([
  ['their email', june, { name: 'June A. Okoro', email: 'june@example.org' }, true],
  ['their name alone', june, { name: 'june okoro' }, false],
  [
    'their name and address',
    { ...eli, address: 'PO Box 7' },
    { ...eli, address: 'P.O. Box 7', email: 'eli@example.org' },
    true,
  ],
  ['their name and phone', { ...june, phone: '555-0101' }, { name: june.name, phone: '555-0101' }, false],
  ['their name and another email', june, { ...june, email: 'other@example.org' }, false],
  [
    'their name and another address',
    { ...eli, address: 'PO Box 7' },
    { ...eli, address: '9 Far Road' },
    false,
  ],
  ['their son’s name', june, { ...june, name: 'June Okoro Jr.' }, false],
  ['their trust’s name', june, { ...june, name: 'June Okoro Trust' }, false],
])('whether a buyer with %s is the owner of another lot', async (_, owner, buyer, isSame) => {
  const { people } = await addLot(site, { people: [owner] });
  const { body } = await sellLot(site, await addLot(site, { people: [ira] }), '2024-05-10', buyer);

  expect(body.people[0].id === people[0].id).toBe(isSame);
});

test('a mistaken sale is corrected or taken back, and leaves no stranger on the list', async () => {
  const lot = await addLot(site, { people: [ira] });
  await addSubscriber(site, june);
  await sellLot(site, lot, '2024-05-10', eli);
  await sellLot(site, lot, '2024-05-10', june);
  expect((await getLot(site, lot)).ties).toMatchObject([june, ira]);

  await takeBack(lot, '2024-05-10');
  expect((await takeBack(lot, '2024-05-10')).body.ties).toMatchObject([{ ...ira, endsOn: null }]);
  expect(await listResidents(site)).toMatchObject([ira, june]);
});

test('a buyer sees no balance that may be the seller’s', async () => {
  const buyer = await addOwner(site, {}, { number: '1' });
  const lot = await addLot(site, { number: '2', people: [ira] });
  const setBalance = (balance, on) => importBalances(site, `Lot,Balance\n2,${balance}`, { on });
  const seen = async () => (await buyer.get('/api/my-lot')).body.lots[1].balance;

  await setBalance(900, '2024-05-01');
  await sellLot(site, lot, '2024-05-10', buyer.person.id);
  await setBalance(950, '2024-05-10');
  expect(await seen()).toBeNull();

  await takeBack(lot, '2024-05-10');
  await setBalance(975, '2024-06-01');
  expect((await sellLot(site, lot, '2024-05-10', buyer.person.id)).body.isBalanceHidden).toBe(true);
  expect(await seen()).toBeNull();

  await setBalance(10, '2024-07-01');
  expect(await seen()).toEqual({ amount: '10.00', on: '2024-07-01' });
});

test('each buyer’s mailbox is welcomed once, on the day of the sale, unless it unsubscribed', async () => {
  const { site, mail } = await siteWithMail();
  const [sold, promised] = [
    await addLot(site, { number: '12', people: [ira] }),
    await addLot(site, { people: [ira] }),
  ];
  const left = await addSubscriber(site, { name: 'Nora Quill' });
  await site.board.put(`/api/admin/subscribers/${left.id}`, { status: 'unsubscribed' });
  const today = toLocalDate(Date.now());
  const buyers = [june, { ...june, name: 'Sam Okoro' }, left.id];
  await sellLot(site, sold, today, ...buyers);
  await sellLot(site, sold, today, ...buyers);
  const { body } = await sellLot(site, promised, addDays(today, 2), { ...eli, email: 'eli@example.org' });
  await allJobsDone(site);

  expect(body.people).toMatchObject([ira]);
  expect(recipientsAt(mail)).toEqual([june.email]);
  expect(mail.received[0].text).toContain('an owner of lot 12');
  expect(mail.received[0].text).toMatch(/\/owners\/sign-in\s/);

  setClock(Date.now() + 3 * 86_400_000);
  await site.database('runtime.timers').where({ type: 'lot.welcome' }).update({ dueAt: '2020-01-01' });
  await mail.arrivalAt('eli@example.org');
});
