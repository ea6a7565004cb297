import { addMember } from '@cairn/tests/board';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const heldOn = '2024-06-01';
const term = { termStart: '2022-06-01', termEnd: '2025-06-01' };
const rowsAt = async ({ visitor }, path) =>
  (await visitor.get(path)).body.map(({ name, position, termStart, termEnd }) => [
    name,
    position,
    termStart,
    termEnd,
  ]);

test('an election ends and renews terms, adds members and keeps the old board on record, once', async () => {
  const site = await ownSite();
  const add = (name, position) => addMember(site, { name, position, ...term, email: `${name}@example.org` });
  const [ada, bo, cy, di] = [
    await add('Ada', 'Chair'),
    await add('Bo', 'Clerk'),
    await add('Cy', 'Roads'),
    await add('Di', 'Member'),
  ];
  const election = {
    heldOn,
    members: [
      { id: ada.id, outcome: 'leaves' },
      { id: bo.id, outcome: 'elected', position: 'Chair', termEnd: '2026-06-01' },
      { id: cy.id, outcome: 'stays', position: 'Roads' },
      { id: di.id, outcome: 'stays', position: 'Clerk' },
    ],
    newcomers: [{ name: 'Al', position: 'Member' }],
  };

  const answers = await Promise.all([1, 2].map(() => site.board.post('/api/admin/elections', election)));
  await site.board.delete(`/api/admin/board-members/${ada.id}`);

  expect(answers.map(({ status }) => status)).toEqual([204, 204]);
  expect(await rowsAt(site, '/api/board-members')).toEqual([
    ['Bo', 'Chair', heldOn, '2026-06-01'],
    ['Cy', 'Roads', '2022-06-01', '2025-06-01'],
    ['Di', 'Clerk', heldOn, '2025-06-01'],
    ['Al', 'Member', heldOn, null],
  ]);
  expect(await rowsAt(site, '/api/past-terms')).toEqual([
    ['Ada', 'Chair', '2022-06-01', heldOn],
    ['Bo', 'Clerk', '2022-06-01', heldOn],
    ['Di', 'Member', '2022-06-01', heldOn],
  ]);
  expect((await site.visitor.get('/board/past')).text).toContain('Chair, June 2022 to June 2024');
});

test('an election that cannot be right says why, and changes nothing', async () => {
  const site = await ownSite();
  const leaves = { id: (await addMember(site, { name: 'Ada', ...term })).id, outcome: 'leaves' };
  const refusalOf = async (changes) =>
    (await site.board.post('/api/admin/elections', { heldOn, members: [leaves], ...changes })).body.message;

  expect(await refusalOf({ heldOn: '2999-01-01' })).toContain('once it has been held');
  expect(await refusalOf({ heldOn: '2020-01-01' })).toContain('Ada’s term began on June 1, 2022');
  expect(await refusalOf({ newcomers: [{ name: 'Al', position: 'Member', termEnd: heldOn }] })).toContain(
    'must end after',
  );
  expect(await refusalOf({ members: [leaves, { id: 'gone', outcome: 'leaves' }] })).toContain(
    'deleted meanwhile',
  );
  expect([await rowsAt(site, '/api/past-terms'), (await rowsAt(site, '/api/board-members')).length]).toEqual([
    [],
    1,
  ]);
});

test('an election does not overwrite an edit that was made while its form was open', async () => {
  const site = await ownSite();
  const { id, updatedAt } = await addMember(site, { name: 'Ada', position: 'Clerk', ...term });
  await site.board.put(`/api/admin/board-members/${id}`, { position: 'Secretary' });

  const members = [{ id, updatedAt, outcome: 'stays', position: 'Clerk' }];
  expect(await site.board.post('/api/admin/elections', { heldOn, members })).toMatchObject({
    status: 409,
    body: { fields: { updatedAt: expect.any(String) } },
  });
  expect(await rowsAt(site, '/api/board-members')).toEqual([
    ['Ada', 'Secretary', '2022-06-01', '2025-06-01'],
  ]);
  expect(await rowsAt(site, '/api/past-terms')).toEqual([]);
});

test('a second election on the same date corrects the first, and puts no false term on record', async () => {
  const site = await ownSite();
  const ids = [];
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed'])
    ids.push((await addMember(site, { name, position: 'Member', ...term })).id);
  async function hold(newcomer, ...outcomes) {
    const members = outcomes.map(([outcome, position, termEnd], at) => ({
      id: ids[at],
      outcome,
      position,
      termEnd,
    }));
    const newcomers = [{ name: 'Flo', position: newcomer }];
    expect((await site.board.post('/api/admin/elections', { heldOn, members, newcomers })).status).toBe(204);
  }
  await hold(
    'Member',
    ['elected', 'Chair', '2026-06-01'],
    ['leaves'],
    ['elected', 'Roads'],
    ['stays', 'Clerk'],
    ['leaves'],
  );
  const corrected = [
    ['elected', 'Clerk', '2027-06-01'],
    ['stays'],
    ['leaves'],
    ['stays', 'Member'],
    ['elected', 'Chair'],
  ];
  await hold('Roads', ...corrected);
  await hold('Roads', ...corrected);

  expect(await rowsAt(site, '/api/board-members')).toEqual([
    ['Ada', 'Clerk', heldOn, '2027-06-01'],
    ['Bo', 'Member', '2022-06-01', '2025-06-01'],
    ['Di', 'Member', '2022-06-01', '2025-06-01'],
    ['Ed', 'Chair', heldOn, null],
    ['Flo', 'Roads', heldOn, null],
  ]);
  expect(await rowsAt(site, '/api/past-terms')).toEqual(
    ['Ada', 'Cy', 'Ed'].map((name) => [name, 'Member', '2022-06-01', heldOn]),
  );
});
