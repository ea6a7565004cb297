import { toLocalDate } from '@cairn/contracts';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot, getLot, importBalances, importLots, listLots, sellLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { addOwner } from '@cairn/tests/owners';
import { addSubscriber, listResidents } from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSiteWithMail();
beforeEach(async () => {
  await site.database('content.lots').delete();
  await site.database('content.subscribers').delete();
});

const ROSTER = `Lot,Parcel,Address,Owner,Email,Owner 2,Mailing Address
1,00123,1 Alder Lane,Ira Vale,ira@example.org,June Okoro,
2,00124,2 Alder Lane,Ira Vale,ira@example.org,,
3,00125,3 Alder Lane,Ash & Thistle LLC,,,PO Box 4
4,00126,4 Alder Lane,ASH & THISTLE LLC,,,PO Box 5
5,00127,5 Alder Lane,,,,`;
const NOTHING = { added: 0, updated: 0, skipped: [], importId: null };

const send = async (file, options) => (await importLots(site, file, options)).body;
const undo = async ({ importId }) => (await site.board.post(`/api/admin/imports/${importId}/undo`)).body;
const listOwners = async (query) =>
  (await listLots(site, query)).map(({ people }) => people.map(({ name }) => name).join('; '));

test.each([
  ['sale', 'Ira Vale'],
  ['correction', 'Pat Newman'],
])(
  'a buyer who is typed over the seller keeps the seller’s date only as a correction (%s)',
  async (answer, earlier) => {
    const file = (name) => `Lot,Owner,From\n1,${name},2020-05-01`;
    await send(file('Ira Vale'));
    expect((await send(file('Pat Newman'), { dryRun: true })).questions.map(({ id }) => id)).toContain(
      'sameDay',
    );
    await send(file('Pat Newman'), { answers: { sameDay: answer } });

    expect([await listOwners('on=2021-01-01'), await listOwners()]).toEqual([[earlier], ['Pat Newman']]);
  },
);

test('a roster is previewed, imported with no mail or consent, imported again and undone', async () => {
  const preview = await send(ROSTER, { dryRun: true });
  expect(preview.changes[0]).toMatchObject({
    title: 'Lot 1',
    isNew: true,
    fields: expect.arrayContaining([{ label: 'Owner', from: null, to: 'Ira Vale; June Okoro' }]),
  });
  expect(await listLots(site)).toEqual([]);

  const report = await send(ROSTER);
  await allJobsDone(site);
  expect(report).toMatchObject({ added: 5, updated: 0 });
  expect(await listOwners()).toEqual([
    'Ira Vale; June Okoro',
    'Ira Vale',
    'Ash & Thistle LLC',
    'Ash & Thistle LLC',
    '',
  ]);
  expect(await listResidents(site)).toHaveLength(3);
  for (const table of ['deliveries', 'notice_consents'])
    expect(await site.database(`content.${table}`)).toEqual([]);
  expect(await send(ROSTER)).toMatchObject(NOTHING);

  expect(await undo(report)).toEqual({ kept: [] });
  expect([await listLots(site), await listResidents(site)]).toEqual([[], []]);
  expect((await site.visitor.get('/api/settings')).body.hasLots).toBe(false);
});

test('its own export changes nothing, whatever the register holds', async () => {
  const nameless = await addSubscriber(site);
  const lot = await addLot(site, {
    ...{ number: '007', parcel: '0012', address: '=1+1\nMarmot, WA', neighbourhood: 'Gone', weight: '1/3' },
    people: [
      { name: 'Dov', email: 'dov@example.org', phone: '+1 509 555 0101' },
      { name: 'Dov Trust', email: 'dov@example.org', signer: 'Dov', address: 'c/o Birch\nPO Box 4' },
      { name: 'Eli Ross', email: 'eli@example.org', startsOn: '2001-01-01' },
      { name: 'Eli Ross', email: 'eli2@example.org', role: 'tenant', endsOn: '2999-01-01' },
      { name: 'Dov', email: 'dov@example.org', role: 'manager' },
      nameless.id,
    ],
  });
  await addLot(site, {
    number: '7',
    people: [{ name: 'Pike c/o Fern' }, { name: 'Nora Quill', endsOn: '2020-01-01' }],
  });
  await addLot(site, { number: '-8' });
  await sellLot(site, lot, '2998-01-01', { name: 'Wren Hale' });
  await importBalances(site, 'Lot,Balance\n007,(40)', { on: '2024-01-01' });
  const before = [await listLots(site), await listResidents(site)];

  for (const query of ['', '?on=2019-01-01', '?on=2998-06-01']) {
    const { bytes } = await site.board.get(`/api/admin/lots/export${query}`);
    expect(await send(bytes, { dryRun: true })).toMatchObject({ ...NOTHING, changes: [] });
    await send(bytes);
    expect((await importBalances(site, bytes)).body.updated).toBe(0);
  }
  expect([await listLots(site), await listResidents(site)]).toEqual(before);
});

test('another owner in a later file is a change of owner, which can be declined or undone', async () => {
  await send(ROSTER);
  const later = 'Lot,Owner,Purchase Date\n1,Ira Vale,\n2,Eli Ross,5/10/2024\n3,Nora Quill,';
  const { changes, notes } = await send(later, { dryRun: true });
  expect(changes).toMatchObject([
    {
      title: 'Lot 2',
      isSale: true,
      fields: [{ label: 'Owner', from: 'Ira Vale', to: 'Eli Ross' }, { to: 'May 10, 2024' }],
    },
    { title: 'Lot 3', isSale: true },
  ]);
  expect(notes).toMatchObject([
    { row: 2, reason: expect.stringContaining('“June Okoro” is not in the file') },
  ]);
  expect(await send(later, { answers: { owners: 'list' } })).toMatchObject(NOTHING);

  const before = await listOwners();
  const report = await send(later);
  expect((await listOwners()).slice(0, 3)).toEqual(['Ira Vale; June Okoro', 'Eli Ross', 'Nora Quill']);
  expect(await listOwners('on=2024-05-09')).toEqual(before);
  for (const file of [later, ROSTER]) expect(await send(file)).toMatchObject(NOTHING);

  expect(await undo(report)).toEqual({ kept: [] });
  expect(await listOwners()).toEqual(before);
  expect(await listResidents(site)).toHaveLength(3);
});

test('an assessor’s spelling of the same lots and owners changes no owner', async () => {
  await send(ROSTER);
  await addLot(site, {
    number: '6',
    address: '6 Fern Road\nMarmot, WA 00000',
    people: [{ name: 'Bea Tarn' }],
  });
  const before = await listOwners();

  const file =
    'APN,situsAdd,Owner\n123,1 ALDER LN,VALE IRA M & OKORO JUNE\n124,2 ALDER LN,VALE IRA M\n128,6 FERN RD,TARN BEA TTEE';
  expect(await send(file, { dryRun: true })).toMatchObject({
    changes: [{ title: 'Lot 6', isSale: false, fields: [{ label: 'Parcel number', to: '128' }] }],
  });
  await send(file);
  expect(await listOwners()).toEqual(before);
});

test('another name at the same email is the same person, unless the file has both', async () => {
  await addLot(site, { number: '3', people: [{ name: 'Kim Ono', email: 'kim@example.org' }] });
  const toFile = (...names) =>
    `Lot,Owner,Email\n${names.map((name) => `3,${name},kim@example.org`).join('\n')}`;

  for (const name of ['Kimberly Ono', 'ONO KIMBERLY A', 'Sunny Ono-Hale'])
    expect(await send(toFile(name), { dryRun: true })).toMatchObject({ ...NOTHING, questions: [] });
  await send(toFile('Al Ono', 'Kim Ono'));
  expect(await listOwners()).toEqual(['Al Ono; Kim Ono']);
});

test('a likely variant of an owner’s name is asked about, and sells nothing unanswered', async () => {
  await addLot(site, { number: '2', people: [{ name: 'Al Two' }] });
  const file = 'Lot,Owner,Email,Owner 2\n2,Albert Two,albert@example.org,';
  const { questions } = await send(file, { dryRun: true });
  expect(questions).toMatchObject([{ text: expect.stringContaining('Lot 2 has “Al Two”') }]);
  const answer = (option) => send(file, { answers: { [questions[0].id]: option } });

  for (const unanswered of [file, `${file}Eli Ross`]) expect(await send(unanswered)).toMatchObject(NOTHING);
  const same = await answer('same');
  expect(await listResidents(site)).toMatchObject([{ name: 'Al Two', email: 'albert@example.org' }]);
  await undo(same);
  expect(await answer('other')).toMatchObject({ sold: 1 });
  expect(await listOwners()).toEqual(['Albert Two']);
});

test('an old file undoes no merge and no correction', async () => {
  const file = `Lot,Address,Votes,Owner,Email,Mailing Address
1,1 Oak St,1,Bill Roe,bill@example.org,
2,2 Oak St,1,William Roe,william@example.org,
3,3 Oak St,1,Ira Vale,ira@example.org,PO Box 4
3B,3 Oak St Rear,1,Sam Vale,,
4,4 Oak St,1,Eli Ross,eli@example.org,`;
  await send(file);
  const [one, two, three, rear, four] = await listLots(site);
  const [bill, william, ira, eli] = [one, two, three, four].map(({ people }) => people[0]);
  await site.board.post(`/api/admin/subscribers/${bill.id}/merge`, { duplicateId: william.id });
  await site.board.post(`/api/admin/lots/${three.id}/merge`, { duplicateId: rear.id });
  await site.board.put(`/api/admin/subscribers/${ira.id}`, { email: 'vale@example.org', address: null });
  await site.board.put(`/api/admin/subscribers/${eli.id}`, { name: 'Noa Quill', email: 'noa@example.org' });
  await site.board.put(`/api/admin/lots/${four.id}`, { number: '40', address: '40 Oak St', weight: '2' });
  expect(await listOwners()).toEqual(['Bill Roe', 'Bill Roe', 'Ira Vale; Sam Vale', 'Noa Quill']);

  expect(await send(file, { dryRun: true })).toMatchObject({ ...NOTHING, changes: [], questions: [] });
  expect(await send(file.replace('ira@', 'newest@'))).toMatchObject({ updated: 1, sold: 0 });
});

test.each(['Customer', ''])('an aging report under the heading %j finds lots by street', async (heading) => {
  await addLot(site, { number: '1', address: '1 Oak St, Kent WA 98032' });
  await addLot(site, { number: '2', address: '2 Oak Parkway Kent WA 98032' });
  await addLot(site, { number: '3' });
  const file = `A/R Aging Summary\n${heading},Current,1 - 30,31 - 60,Total\n1 Oak St,5,5,,10\n2 OAK PKWY,,,20,20\nLot 3,30,,,30\nTOTAL,35,5,20,60`;

  expect((await importBalances(site, file, { on: '2024-05-01' })).body.skipped).toEqual([]);
  expect((await listLots(site)).map(({ balance }) => balance)).toEqual(['10.00', '20.00', '30.00']);
});

test('people who share only a name are kept apart, unless the board says otherwise', async () => {
  await addSubscriber(site, { name: 'Eli Ross' });
  const file = 'Lot,Owner\n1,ROSS ELI';

  expect((await send(file, { dryRun: true })).questions).toMatchObject([{ id: 'namesakes' }]);
  const apart = await send(file);
  expect(await listResidents(site)).toHaveLength(2);
  await undo(apart);
  await send(file, { answers: { namesakes: 'same' } });
  expect(await listResidents(site)).toMatchObject([{ name: 'Eli Ross', lots: [{ number: '1' }] }]);
});

test('a file corrects an email, but undoes no unsubscribe', async () => {
  const left = await addSubscriber(site, { name: 'Eli Ross' });
  await site.board.put(`/api/admin/subscribers/${left.id}`, { status: 'unsubscribed' });
  await addLot(site, { number: '1', people: [{ name: 'Ira Vale', email: 'old@example.org' }] });

  const report = await send(
    `Lot,Owner,Email,Subscribed\n1,Ira Vale,new@example.org,yes\n2,Eli Ross,${left.email},yes`,
  );

  expect(report).toMatchObject({ added: 1, updated: 1, sold: 0 });
  expect(await listResidents(site)).toMatchObject([
    { id: left.id, status: 'unsubscribed' },
    { email: 'new@example.org' },
  ]);
});

test('an unsubscribe on one row holds for everyone who shares that email', async () => {
  const shared = 'Lot,Owner,Email,Unsubscribed\n1,Ira Vale,vale@example.org,\n1,Sam Vale,vale@example.org,';
  await send(shared);

  expect(await send(`${shared}yes`)).toMatchObject({ updated: 1, unsubscribed: 1 });
  expect(await listResidents(site)).toMatchObject([{ status: 'unsubscribed' }, { status: 'shared' }]);
});

test('a file leaves alone what an owner has corrected on the site', async () => {
  const owner = await addOwner(site, {}, { number: '1' });
  await owner.put(`/api/my-lot/people/${owner.person.id}`, { address: 'PO Box 9' });

  const report = await send(`Lot,Owner,Mailing Address\n1,${owner.person.name},PO Box 4`);

  expect(report).toMatchObject({
    ...NOTHING,
    notes: [{ reason: expect.stringContaining('“PO Box 4” is left out') }],
  });
});

test('a file that is sent twice at once is imported once', async () => {
  await Promise.all([send(ROSTER), send(ROSTER)]);

  expect(await listLots(site)).toHaveLength(5);
  expect(await listResidents(site)).toHaveLength(3);
});

test('an undo keeps whole a lot that has been sold since', async () => {
  const report = await send(ROSTER);
  const [lot] = await listLots(site);
  const { body } = await sellLot(site, lot, toLocalDate(Date.now()), { name: 'Eli Ross' });

  expect((await undo(report)).kept.map(({ title }) => title).sort()).toEqual([
    'Ira Vale',
    'June Okoro',
    'Lot 1',
  ]);
  expect(await listLots(site)).toHaveLength(1);
  expect(await getLot(site, lot)).toEqual(body);
});

test('the preview shows its columns, and takes corrections', async () => {
  const file = 'Ref,Held by\n1,Ira Vale';
  expect(await send(file, { dryRun: true })).toMatchObject({
    columns: [{ heading: 'Ref', example: '1', holds: 'ignore' }, { heading: 'Held by' }],
    skipped: [{ reason: expect.stringContaining('No column of lot numbers') }],
  });
  expect((await importLots(site, file)).status).toBe(400);
  expect((await importLots(site, file, { columns: { 0: 'constructor' } })).status).toBe(400);

  await send(file, { columns: { 0: 'number', 1: 'name' } });
  expect(await listOwners()).toEqual(['Ira Vale']);
});

test('balances are matched by lot or parcel, never go back in time, and can be undone', async () => {
  await send(ROSTER);
  const listBalances = async () => (await listLots(site)).map(({ balance }) => balance);
  const byParcel = 'Parcel,Customer,Total\n123,Vale,"$1,250.00"\n124,Vale,(40.00)\n999,Nobody,5\nTOTAL,,1215';
  expect((await importBalances(site, byParcel)).body.message).toContain('give the date');

  expect((await importBalances(site, byParcel, { on: '2024-05-01' })).body).toMatchObject({
    updated: 2,
    skipped: [{ row: 4, reason: '“999” is not in the register' }],
  });
  expect((await importBalances(site, byParcel, { on: '2024-04-01' })).body.updated).toBe(0);
  const later = await importBalances(site, 'Lot,Balance,As of\nLot 02,10.00 CR,6/1/2024', {
    answers: { absent: 'zero' },
  });
  expect(await listBalances()).toEqual(['0.00', '-10.00', '0.00', '0.00', '0.00']);
  expect(JSON.stringify(await site.database('runtime.history'))).not.toContain('1250.00');

  await undo(later.body);
  expect(await listBalances()).toEqual(['1250.00', '-40.00', null, null, null]);
});
