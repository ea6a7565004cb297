import { addAlert } from '@cairn/tests/alerts';
import { runJob } from '@cairn/tests/jobs';
import { addLot, getLot, listLots, sellLot } from '@cairn/tests/lots';
import { addAnnualMeeting, giveNotice } from '@cairn/tests/meeting-notices';
import { useSite } from '@cairn/tests/site';
import { addSubscriber, importList, listResidents, residentWith } from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(async () => {
  await site.database('content.lots').delete();
  await site.database('content.subscribers').delete();
});

const edit = ({ id }, changes) => site.board.put(`/api/admin/subscribers/${id}`, changes);
const erase = ({ id }) => site.board.delete(`/api/admin/subscribers/${id}`);
const merge = ({ id }, duplicate) =>
  site.board.post(`/api/admin/subscribers/${id}/merge`, { duplicateId: duplicate.id });

test('an owner with only a name is listed with their lots, and can be edited', async () => {
  const lot = await addLot(site, { number: '4', people: [{ name: 'Eli Ros' }] });

  expect((await edit(lot.people[0], { name: 'Eli Ross' })).status).toBe(200);
  expect(await listResidents(site)).toMatchObject([
    { name: 'Eli Ross', lots: [{ id: lot.id, number: '4', role: 'owner' }] },
  ]);
  const { text } = await site.board.get('/api/admin/subscribers/export');
  expect((await importList(site, text)).body).toMatchObject({ added: 0, updated: 0, skipped: [] });
});

test('an owner cannot be deleted, and a past one leaves only their name', async () => {
  const lot = await addLot(site, {
    number: '4',
    people: [
      { name: 'Ira Vale', email: 'ira@example.org' },
      { name: 'Wren Hale', role: 'tenant' },
    ],
  });
  const [ira, wren] = lot.people;
  expect(await erase(ira)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('They own lot 4') },
  });

  await sellLot(site, lot, '2024-05-10', { name: 'June Okoro' });
  await erase(ira);
  await erase(wren);

  expect((await listLots(site, 'on=2024-05-09'))[0].people).toMatchObject([
    { id: null, name: 'Ira Vale', email: null },
  ]);
});

test('an owner outlasts an unconfirmed subscription and an undone import', async () => {
  await site.visitor.post('/api/subscriptions', { email: 'ira@example.org' });
  const { importId } = (await importList(site, 'Name,Email\nJune Okoro,june@example.org')).body;
  const june = await residentWith(site, 'june@example.org');
  const lot = await addLot(site, { people: [{ name: 'Ira Vale', email: 'ira@example.org' }, june.id] });

  const undone = await site.board.post(`/api/admin/imports/${importId}/undo`);
  for (const table of ['subscribers', 'subscription_requests'])
    await site.database(`content.${table}`).update({ createdAt: '2020-01-01' });
  await runJob(site, 'bin.empty');

  expect(undone.body.kept).toEqual([{ title: 'June Okoro', reason: 'They are in the register of lots.' }]);
  expect((await getLot(site, lot)).people).toEqual(lot.people);
});

test('a lot follows its renamed neighborhood, whose alerts reach its people whatever they chose', async () => {
  await site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] });
  const elsewhere = { neighbourhoods: ['Creek'] };
  const holder = await addSubscriber(site, { name: 'Ira Vale', ...elsewhere });
  await addSubscriber(site, elsewhere);
  const lot = await addLot(site, {
    neighbourhood: 'ridge',
    people: [{ name: 'June Okoro', email: holder.email }],
  });
  await site.board.put('/api/admin/settings', { neighbourhoods: ['Pika Ridge', 'Creek'] });
  const alert = await addAlert(site, { neighbourhoods: ['Pika Ridge'], notify: true });

  expect((await getLot(site, lot)).neighbourhood).toBe('Pika Ridge');
  const mailed = () =>
    site
      .database('content.deliveries')
      .join('content.mailings', 'mailings.id', 'mailingId')
      .where({ recordId: alert.id });
  await expect.poll(() => mailed().pluck('recipientId')).toEqual([holder.id]);
});

test('a merged resident has the lots, details and records of both', async () => {
  const duplicate = await addSubscriber(site, { name: 'I. Vale', phone: '(509) 555-0111' });
  const notice = await giveNotice(site, await addAnnualMeeting(site));
  const first = await addLot(site, {
    number: '1',
    people: [{ name: 'Ira Vale', phone: '(509) 555-0122' }, duplicate.id],
  });
  await addLot(site, { number: '2', people: [duplicate.id] });
  const kept = first.people.find(({ name }) => name === 'Ira Vale');
  await site.database('content.directory_entries').insert([
    { subscriberId: kept.id, showsEmail: false, showsPhone: false },
    { subscriberId: duplicate.id, showsEmail: true, showsPhone: true },
  ]);
  await site.database('content.owner_links').insert({ subscriberId: duplicate.id, purpose: 'code' });

  await merge(kept, duplicate);

  expect(await listResidents(site)).toMatchObject([
    {
      id: kept.id,
      name: 'Ira Vale',
      email: duplicate.email,
      status: 'subscribed',
      phone: '(509) 555-0122',
      otherPhone: '(509) 555-0111',
      lots: [{ number: '1' }, { number: '2' }],
    },
  ]);
  expect(await site.database('content.directory_entries')).toMatchObject([{ showsEmail: false }]);
  expect(await site.database('content.owner_links').pluck('subscriberId')).toEqual([kept.id]);
  expect(await site.database('content.meeting_notice_recipients')).toMatchObject([
    { noticeId: notice.id, subscriberId: kept.id },
  ]);
  expect(await site.database('content.deliveries').where({ recipientId: kept.id })).toHaveLength(1);
  expect((await merge(kept, duplicate)).status).toBe(404);
});

test('neither a merge nor a new lot undoes an unsubscribe', async () => {
  const [left, other] = [
    await addSubscriber(site, { name: 'Ira Vale' }),
    await addSubscriber(site, { name: 'Eli Ross' }),
  ];
  for (const one of [left, other]) await edit(one, { status: 'unsubscribed' });
  const { people } = await addLot(site, {
    people: [{ name: 'Ira V.' }, { name: 'June Okoro', email: 'june@example.org' }],
  });

  expect((await merge(people[0], left)).body).toMatchObject({ email: left.email, status: 'unsubscribed' });
  await merge(people[1], other);
  await addLot(site, { people: [{ name: 'Eli Ross', email: other.email }] });
  expect((await residentWith(site, other.email)).status).toBe('unsubscribed');
});
