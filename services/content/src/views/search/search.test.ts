import {
  addAnnouncement,
  addDocument,
  addEvent,
  addProject,
  addUpdate,
  created,
  hoursFromNow,
} from '@cairn/tests/factories';
import { jobsDone } from '@cairn/tests/jobs';
import { addToLibrary } from '@cairn/tests/library';
import { addMeeting } from '@cairn/tests/meetings';
import { buildDocx, buildPdf } from '@cairn/tests/papers';
import { useSite } from '@cairn/tests/site';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();

const ask = async (q, more = {}, client = site.visitor) =>
  (await client.get(`/api/search?${new URLSearchParams({ q, ...more })}`)).body;
/** Of the results that have every word. */
const titles = async (...question) =>
  (await ask(...question)).results.flatMap(({ title, missingWords }) => (missingWords ? [] : title));

async function addRead(project, fields) {
  const document = await addDocument(site, project, fields);
  await jobsDone(site, 'document.created');
  await jobsDone(site, 'file.read');
  return document;
}

beforeAll(async () => {
  await addAnnouncement(site, {
    title: 'Parks and Trails Day',
    content: 'The pool fee is $1,200, and/or a day of work.',
  });
  await addAnnouncement(site, {
    title: 'Café morning',
    content: 'We are voting on the plowing policy. Ask Søren O’Dunne or Ирина.',
  });
  await addAnnouncement(site, {
    title: 'Pena Street',
    content: 'A fee for the pool is the board’s <b>next</b> announcement.',
  });
});

test.each([
  ['parks & trails', ['Parks and Trails Day']],
  ["what's the pool fee?", ['Parks and Trails Day', 'Pena Street']],
  ['"pool fee"', ['Parks and Trails Day']],
  ['“pool fees” work', ['Parks and Trails Day']],
  ['"fee pool"', []],
  ['1200', ['Parks and Trails Day']],
  ['120', []],
  ['CAFE', ['Café morning']],
  ['peña', ['Pena Street']],
  ["soren O'Dunne", ['Café morning']],
  ['ИРИНА', ['Café morning']],
  ['plowed policies votes', ['Café morning']],
  ['plowi', ['Café morning']],
  ['announcem boards', ['Pena Street']],
  ['When did the board decide on plowing?', ['Café morning']],
  ['Who can vote?', ['About the board', 'Café morning']],
  ['how much is the pool fee', ['Parks and Trails Day', 'Pena Street']],
  ['announce-ment', ['Pena Street']],
  ['the', []],
  ['  ', []],
])('%j finds %j', async (q, expected) => {
  expect((await titles(q)).sort()).toEqual(expected);
});

test.each([
  [
    'voting policies soren',
    'We are <mark>voting</mark> on the plowing <mark>policy</mark>. Ask <mark>Søren</mark> O’Dunne or Ирина.',
  ],
  [
    'pena boards announcement',
    'A fee for the pool is the <mark>board’s</mark> &lt;b&gt;next&lt;/b&gt; <mark>announcement</mark>.',
  ],
])('the snippet for %j keeps the spelling, marks the words and escapes the rest', async (q, snippet) => {
  expect((await ask(q)).results[0]).toMatchObject({ snippet });
});

test('any text at all gets an ordinary answer', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'"\'\\!&|():*<->%?_“ '),
    fc.constantFrom('pool', 'the', '<2>', '1e5'),
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  const typed = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(typed, async (q) => void expect(await ask(q)).toHaveProperty('total')),
    { seed: 7, numRuns: 120 },
  );
  expect((await site.visitor.get('/search?q=a%00b%22(')).status).toBe(200);
});

test('each kind of record is found, a title first, and can be narrowed by type and year and paged', async () => {
  const project = await addProject(site, { title: 'Cistern' });
  const update = await addUpdate(site, project, { content: 'The cistern is in.' });
  await addEvent(site, { location: 'By the cistern' });
  await addAnnouncement(site, { content: 'Mind the cistern.' });
  const meeting = await addMeeting(site, { content: 'The cistern is blocked.', meetingDate: '1998-12-31' });
  const motion = await created(
    site.board.post(`/api/admin/meeting-notes/${meeting.id}/motions`, {
      wording: 'To replace the cistern',
      outcome: 'carried',
    }),
  );

  const { total, results } = await ask('cistern');
  const urls = Object.fromEntries(results.map(({ type, url }) => [type, url]));
  expect([
    total,
    results
      .slice(0, 2)
      .map(({ type }) => type)
      .sort(),
  ]).toEqual([6, ['motion', 'project']]);
  expect(urls).toMatchObject({
    update: `/projects/${project.id}#update-${update.id}`,
    motion: `/meeting-notes/${meeting.id}#motion-${motion.id}`,
  });
  expect(results.flatMap((result) => result.motion ?? [])).toEqual([motion]);
  for (const url of Object.values(urls)) expect((await site.visitor.get(url)).status).toBe(200);
  expect((await ask('cistern', { year: 1998, type: 'meeting' })).results).toMatchObject([
    { id: meeting.id, date: meeting.meetingDate },
  ]);
  expect(await ask('cistern', { limit: 2, offset: 3 })).toEqual({ total, results: results.slice(3, 5) });
  expect(await ask('cistern', { offset: 50 })).toEqual({ total, results: [] });
});

test('a series counts once, as its next date', async () => {
  await addEvent(site, {
    title: 'Yoga',
    eventDate: hoursFromNow(-24 * 12),
    isRecurring: true,
    recurrencePattern: 'weekly',
    recurrenceCount: 9,
  });
  const { total, results } = await ask('yoga');
  expect([total, Math.round((Date.parse(results[0].date) - Date.now()) / 86_400_000)]).toEqual([1, 2]);
});

test('a word inside a PDF leads to its page; one inside a Word file to the file', async () => {
  const project = await addProject(site);
  const long = `${'Before. '.repeat(60)}A gazebo needs a permit. ${'After. '.repeat(60)}`;
  const pdf = await addRead(project, { bytes: await buildPdf(['One', 'Two', long]) });
  const docx = await addRead(project, { fileName: 'rules.docx', bytes: buildDocx('<w:t>No pergola</w:t>') });

  expect((await ask('gazebos')).results).toEqual([
    {
      type: 'document',
      id: pdf.id,
      title: 'map.pdf',
      url: `/documents/${pdf.objectPath}#page=3`,
      date: pdf.createdAt,
      snippet: expect.stringMatching(/^… Before\..{30,80}A <mark>gazebo<\/mark> needs.{80,180}After\. …$/),
      page: 3,
      document: expect.objectContaining({ belongsTo: expect.objectContaining({ title: project.title }) }),
    },
  ]);
  const [inWord] = (await ask('pergola')).results;
  expect([inWord.url, inWord.page]).toEqual([`/documents/${docx.objectPath}`, undefined]);
});

test('a replaced document leads to the one in force, and never to a version that is for the board', async () => {
  const old = await addToLibrary(site, { description: 'Quorum' });
  const next = await addToLibrary(site, {
    versionOf: old.id,
    effectiveOn: '2010-01-01',
    visibility: 'board',
  });
  const found = async () => (await ask('quorum')).results.map(({ document }) => document);

  expect(await found()).toMatchObject([{ standing: 'in-force', nextVersion: null }]);
  await site.board.put(`/api/admin/library/${next.id}`, { visibility: 'public' });
  expect(await found()).toMatchObject([{ standing: 'replaced', currentVersion: { id: next.id } }]);
});

test('a file that cannot be read still downloads, and only the board is told why', async () => {
  const project = await addProject(site);
  const { objectPath } = await addRead(project, {
    bytes: await buildPdf(['Vault'], { userPassword: 'secret' }),
  });
  const listed = async (client) =>
    (await client.get(`/api/projects/${project.id}/documents`)).body[0].searchProblem;

  expect([await listed(site.board), await listed(site.visitor)]).toEqual([
    expect.stringContaining('password'),
    undefined,
  ]);
  expect((await site.visitor.get(`/documents/${objectPath}`)).status).toBe(200);
});

test('what is hidden leaves results and counts at once, with all that belongs to it', async () => {
  const project = await addProject(site);
  await addUpdate(site, project, { content: 'Marmot' });
  const document = await addRead(project, { bytes: await buildPdf(['Marmot']) });
  await addRead(project, { bytes: await buildPdf(['Marmot']) });
  const announcement = await addAnnouncement(site, { content: 'Marmot' });
  const meeting = await addMeeting(site, { content: 'Marmot' });
  await site.board.post(`/api/admin/meeting-notes/${meeting.id}/motions`, {
    wording: 'Marmot',
    outcome: 'failed',
  });
  await addAnnouncement(site, { content: 'Marmot', publishedAt: hoursFromNow(1) });
  const totals = [(await ask('marmot')).total];

  for (const hide of [
    () => site.board.put(`/api/projects/${project.id}/documents/${document.id}`, { visibility: 'board' }),
    () => site.board.put(`/api/admin/announcements/${announcement.id}`, { isPublished: false }),
    () => site.board.put(`/api/admin/meeting-notes/${meeting.id}`, { visibility: 'board' }),
    () => site.board.delete(`/api/admin/projects/${project.id}`),
  ]) {
    await hide();
    totals.push((await ask('marmot')).total);
  }

  expect(totals).toEqual([6, 5, 4, 2, 0]);
  expect((await ask('marmot', {}, site.board)).results).toMatchObject([
    { isBoardOnly: true },
    { isBoardOnly: true },
  ]);
});

test('a renamed record is found by its new title only, and an enormous one can still be saved', async () => {
  const { id } = await addAnnouncement(site, { title: 'Spring fair' });
  const content = Array.from({ length: 90_000 }, (_, index) => `w${index.toString(36)}ing`).join(' ');
  expect(
    (await site.board.put(`/api/admin/announcements/${id}`, { title: 'Garden fair', content })).status,
  ).toBe(200);
  expect([await titles('spring'), await titles('garden')]).toEqual([[], ['Garden fair']]);
});
