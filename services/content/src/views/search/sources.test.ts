import { addEvent, created } from '@cairn/tests/factories';
import { addLink } from '@cairn/tests/links';
import { getOwner } from '@cairn/tests/owners';
import { useSite } from '@cairn/tests/site';
import { addVote, step } from '@cairn/tests/votes';
import { addLot } from '@cairn/tests/lots';
import { expect, test } from 'vitest';

const site = useSite();

const ask = async (q, client = site.visitor) =>
  (await client.get(`/api/search?${new URLSearchParams({ q })}`)).body.results;

test('the owners’ pages are found only once there are lots', async () => {
  expect(await ask('my balance')).toEqual([]);
  await addLot(site);
  expect(await ask('my balance')).toMatchObject([{ url: '/my-lot' }]);
});

test('owners find a vote by its questions and candidates once it is open, and visitors never do', async () => {
  const owner = await getOwner(site);
  const vote = await addVote(site, {
    title: 'Spring',
    questions: [
      { text: 'Buy a grader?' },
      { text: 'Directors', seats: 1, candidates: [{ name: 'Wenna Quill', statement: 'I keep bees.' }] },
    ],
  });
  const askAll = (client) => Promise.all(['grader', 'quill', 'bees'].map((q) => ask(q, client)));
  expect(await askAll(owner)).toEqual([[], [], []]);

  await step(site, vote, 'open?notify=false');
  const found = [{ title: 'Vote: Spring', url: `/votes/${vote.id}`, isOwnersOnly: true }];
  expect(await askAll(owner)).toMatchObject([found, found, found]);
  expect(await askAll(site.visitor)).toEqual([[], [], []]);
});

test('a condition is found once it is reported, with its time, and says when it is old', async () => {
  const { id } = await created(
    site.board.post('/api/admin/conditions', { name: 'Sledding hill', choices: 'Icy' }),
  );
  expect(await ask('sledding')).toEqual([]);

  await site.board.put(`/api/admin/conditions/${id}/report`, { value: 'Icy' });
  expect((await ask('sledding'))[0].snippet).toMatch(/^Icy, as of \w+ \d+ at \d+:\d\d [AP]M$/);
  const at = '2020-01-05T17:30Z';
  await site.database('content.conditions').where({ id }).update({ reportedAt: at, oldAt: at });
  expect(await ask('sledding hill')).toMatchObject([
    { url: '/status', snippet: 'Out of date. Icy, as of January 5 at 9:30 AM' },
  ]);
});

test('a result with a phone number can be called', async () => {
  await addLink(site, { name: 'Pass Towing', description: 'All night', phone: '(303) 555-0177' });

  expect((await ask('towing'))[0].phoneParts).toEqual([
    { text: 'All night\nPhone: ' },
    { text: '(303) 555-0177', href: 'tel:+13035550177' },
  ]);
});

test('“this weekend” finds the next event on a Saturday or Sunday', async () => {
  for (const [title, day] of Object.entries({ Friday: 1, Supper: 2, Hike: 31 }))
    await addEvent(site, { title, eventDate: new Date(Date.UTC(2100, 0, day, 20)).toISOString() });

  const events = (await ask('what is happening this weekend')).filter(({ type }) => type === 'event');
  expect(events.map(({ title }) => title)).toEqual(['Supper', 'Hike']);
});
