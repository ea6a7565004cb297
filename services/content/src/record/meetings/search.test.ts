import { titlesAt } from '@cairn/tests/factories';
import { addMeeting } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();

const asking = (search) => `meeting-notes?search=${encodeURIComponent(search)}`;
const found = (search, client = site.visitor) => titlesAt(client, `/api/${asking(search)}`);

beforeAll(async () => {
  await addMeeting(site, { title: 'Parks and Trails Day', summary: 'The pool fee is $1,200.' });
  await addMeeting(site, {
    title: 'Café morning',
    agendaItems: 'Snowplow routes',
    meetingDate: '2025-01-05',
  });
  await addMeeting(site, { title: 'Pena Street', attendees: 'Søren O’Dunne, Ирина' });
  await addMeeting(site, { title: 'Closed', content: 'A lien on lot 17.', visibility: 'board' });
});

test.each([
  ['parks & trails', 'Parks and Trails Day'],
  ["what's the pool fee?", 'Parks and Trails Day'],
  ['1200 fees', 'Parks and Trails Day'],
  ['January 2025', 'Café morning'],
  ['CAFE', 'Café morning'],
  ['route snowpl', 'Café morning'],
  ['peña', 'Pena Street'],
  ["O'Dunne", 'Pena Street'],
  ['soren odunne', 'Pena Street'],
  ['ИРИНА', 'Pena Street'],
])('%j finds %j, spelled as it was written', async (search, title) => {
  expect(await found(search)).toEqual([title]);
});

test.each([
  '(draft',
  'levy: up',
  '"open',
  '\\',
  '!',
  '%',
  '_',
  '?',
  'the',
  'parks morning',
  'a\0zz',
  'z'.repeat(300),
])('%j gives an ordinary page with no results', async (search) => {
  const { status, text } = await site.visitor.get(`/${asking(search)}`);
  expect(status).toBe(200);
  expect(text).toContain('No meeting notes match your search');
});

test.each(['', '   '])('a search for %j leaves the list whole', async (search) => {
  expect(await found(search)).toHaveLength(3);
});

test('a search and a year narrow the list together', async () => {
  expect(await titlesAt(site.visitor, `/api/${asking('dues')}&year=2025`)).toEqual(['Café morning']);
});

test('a word found only in a closed session shows visitors no result and no count', async () => {
  expect(await found('lien', site.board)).toEqual(['Closed']);
  const { body, headers } = await site.visitor.get(`/api/${asking('lien')}`);
  expect([body, headers.get('X-Total-Count')]).toEqual([[], '0']);
  expect((await site.visitor.get(`/${asking('lien')}`)).text).toContain('0 meetings');
});

test('a note is found by the words in its files, unless the file is for the board only', async () => {
  const { id } = await addMeeting(site, { title: 'On file' });
  for (const [visibility, word] of Object.entries({ public: 'Gazebo', board: 'Arrears' })) {
    const { body } = await site.board.post('/api/admin/meeting-notes/upload-url', {
      fileName: 'minutes.txt',
    });
    await site.board.send('PUT', body.uploadURL, { body: word });
    await site.board.post(`/api/admin/meeting-notes/${id}/documents`, {
      objectPath: body.objectPath,
      visibility,
    });
  }

  await expect
    .poll(() => Promise.all([found('gazebo'), found('arrears', site.board)]))
    .toEqual([['On file'], ['On file']]);
  expect(await found('arrears')).toEqual([]);
});

test('a renamed note is found by its new title, and a deleted one not at all', async () => {
  const { id } = await addMeeting(site, { title: 'Spring fair', attendees: 'Wren' });
  await site.board.put(`/api/admin/meeting-notes/${id}`, { title: 'Garden fair' });
  expect([await found('spring'), await found('garden wren')]).toEqual([[], ['Garden fair']]);

  await site.board.delete(`/api/admin/meeting-notes/${id}`);
  expect(await found('garden')).toEqual([]);
});
