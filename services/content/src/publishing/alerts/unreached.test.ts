import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot } from '@cairn/tests/lots';
import { addOwner } from '@cairn/tests/owners';
import { addPushPhone, addTexter, postSigned, useSiteWithPhones } from '@cairn/tests/phones';
import { addResidentWithoutEmail, addSubscriber } from '@cairn/tests/subscribers';
import { beforeAll, expect, test } from 'vitest';

const site = useSiteWithPhones();
beforeAll(() => site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] }));

const post = (fields) => addAlert(site, { notify: true, ...fields }).finally(() => allJobsDone(site));
const read = async ({ id }, query = '') =>
  (await site.board.get(`/api/admin/alerts/${id}/unreached${query}`)).body;
const addresses = async (alert) => (await read(alert)).doors.map(({ address }) => address);
const bounce = ({ id }) =>
  site.database('content.deliveries').where({ recipientId: id }).update({ state: 'refused' });
const lot = (address, people, neighbourhood = 'Ridge') => addLot(site, { address, people, neighbourhood });

test('the list holds the lots where nothing got through, in walking order, and follows receipts and bounces', async () => {
  const [mailed, landlord, texter] = [
    await addSubscriber(site),
    await addSubscriber(site),
    await addTexter(site, 1),
  ];
  await lot('10 Alder Lane', [mailed.id, { name: 'No Email' }]);
  await lot('9 Alder Ln', [texter.id]);
  await lot('2 Birch Way', [landlord.id, { name: 'Tess Tenant', role: 'tenant', phone: '509-555-0122' }]);
  await lot('5 Zinc Road', [], 'Creek');
  const owner = await addOwner(site, {}, { address: '1 Cedar Court', neighbourhood: 'Ridge' });
  await addPushPhone(site, {}, owner);
  const alert = await post();
  await bounce(owner.person);

  expect(await read(alert)).toMatchObject({
    total: 5,
    doors: [
      { address: '5 Zinc Road', neighbourhood: 'Creek', people: [] },
      { address: '9 Alder Ln', people: [{ tried: ['Text not confirmed'] }] },
      {
        address: '2 Birch Way',
        people: expect.arrayContaining([
          { name: 'Tess Tenant', isTenant: true, phones: ['509-555-0122'], tried: [] },
        ]),
      },
    ],
  });
  await bounce(mailed);
  expect(await addresses(alert)).toEqual(['5 Zinc Road', '9 Alder Ln', '10 Alder Lane', '2 Birch Way']);
  await postSigned(site.twilio.texts[0].StatusCallback, { MessageStatus: 'delivered' });
  expect(await addresses(alert)).toEqual(['5 Zinc Road', '10 Alder Lane', '2 Birch Way']);
  expect(await addresses(await post({ neighbourhoods: ['Creek'] }))).toEqual(['5 Zinc Road']);
});

test('the newest message decides, an older check mark does not count, and a seller is left out', async () => {
  const [texter, mailed] = [await addTexter(site, 1), await addSubscriber(site)];
  const seller = await addResidentWithoutEmail(site, { propertyAddress: '1 Alder Lane' });
  const home = await lot('1 Alder Lane', [texter.id, seller.id]);
  await site.database('content.lot_ties').where({ subscriberId: seller.id }).update({ endsOn: '2020-01-01' });
  await lot('2 Alder Lane', [mailed.id]);
  const alert = await post();
  const tick = () => site.board.put(`/api/admin/alerts/${alert.id}/unreached/${home.id}`, { isTicked: true });
  await tick();
  await postSigned(site.twilio.texts[0].StatusCallback, { MessageStatus: 'delivered' });
  await updateAlert(site, alert, 'Not sent.');
  expect(await read(alert)).toEqual({ total: 2, doors: [] });
  expect((await read(alert, '?by=phone')).doors).toMatchObject([{ address: '2 Alder Lane' }]);

  await updateAlert(site, alert, 'Leave now.', { notify: true });
  await allJobsDone(site);
  expect((await read(alert)).doors).toMatchObject([{ id: home.id, tickedAt: null, tickedBy: 'Nora Quill' }]);
  await tick();
  expect((await read(alert)).doors).toMatchObject([{ tickedAt: expect.any(String) }]);
});

test('with no lots it lists households, which teams share out and check off together', async () => {
  const at = (number, fields) => ({
    name: `At ${number}`,
    address: `${number} Alder Way\nMarmot Pass, WA 00000`,
    ...fields,
  });
  const mailed = await addSubscriber(site, at(4));
  for (const number of [1, 1, 2, 3, 4, 5]) await addResidentWithoutEmail(site, at(number));
  const alert = await post();
  const path = `/api/admin/alerts/${alert.id}`;
  await site.board.put(`${path}/teams`, { teams: 2 });
  const [first, second] = (await read(alert)).doors;
  const tick = ({ id }, isTicked) => site.board.put(`${path}/unreached/${id}`, { isTicked });
  await Promise.all([tick(first, true), tick(first, true), tick(second, true)]);
  await tick(second, false);
  await bounce(mailed);

  expect((await read(alert)).doors).toMatchObject([
    { address: '1 Alder Way', team: 1, tickedBy: 'Nora Quill', people: [{}, {}] },
    { address: '2 Alder Way', team: 1, tickedBy: null },
    { address: '3 Alder Way', team: 2 },
    { address: '4 Alder Way', team: 2 },
    { address: '5 Alder Way', team: 2 },
  ]);
  expect((await read(await post())).doors[0]).toMatchObject({ team: null, tickedAt: null });
});

test('a drill says that it is a test on every channel and page, whatever is edited', async () => {
  await addTexter(site, 1, { email: 'texter@example.org' });
  await addTexter(site, 2, { isLandline: true });
  await addPushPhone(site);
  const drill = await post({ isDrill: true, title: 'Fire' });
  const { body } = await site.board.put(`/api/admin/announcements/${drill.id}`, {
    title: 'Real fire',
    content: 'Go.',
    isDrill: false,
  });
  expect(body).toMatchObject({
    title: 'TEST: Real fire',
    content: 'This is only a test.\n\nGo.',
  });
  for (const path of ['/', '/status', '/announcements.atom'])
    expect((await site.visitor.get(path)).text).toContain('TEST: Real fire');
  await updateAlert(site, drill, 'Leave now.', { notify: true });
  await allJobsDone(site);
  await clearAlert(site, drill, { notify: true });
  await allJobsDone(site);

  const { mail, push, twilio } = site;
  const thrice = (words) => Array(3).fill(expect.stringContaining(words));
  expect(mail.received.map(({ subject }) => subject)).toEqual(thrice('TEST: '));
  expect(push.received.map(({ title }) => title)).toEqual(thrice('TEST: '));
  expect(twilio.texts.map(({ Body }) => Body)).toEqual(thrice('TEST: '));
  expect(twilio.texts.map(({ Body }) => Body)).toEqual(thrice('This is only a test.'));
  expect(twilio.calls.map(({ Twiml }) => Twiml)).toEqual(thrice('>This is only a test.'));
});
