import { addAlert } from '@cairn/tests/alerts';
import { addMember } from '@cairn/tests/board';
import {
  addAnnouncement,
  addDocument,
  addEvent,
  addProject,
  created,
  hoursFromNow,
} from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addPage, addToLibrary } from '@cairn/tests/library';
import { addLink } from '@cairn/tests/links';
import { addMeeting, addMotion, approve } from '@cairn/tests/meetings';
import { buildPdf, readOfficeFile } from '@cairn/tests/papers';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();

const ask = async (q, more = {}, client = site.visitor) =>
  (await client.get(`/api/search?${new URLSearchParams({ q, ...more })}`)).body;
const titles = async (...question) => (await ask(...question)).results.map(({ title }) => title);
const suggest = async (q) =>
  (await site.visitor.get(`/api/search/suggestions?${new URLSearchParams({ q })}`)).body.suggestions;
const listUnanswered = async () => (await site.board.get('/api/admin/search/unanswered')).body;

beforeAll(async () => {
  const page = (title, body) => addPage(site, { title, body, isPublished: true });
  await page('Snow Plowing', 'Roads are cleared after four inches.');
  await page('Leaving the mountain', 'Evacuate by the Olsen ranch in a fire, says Van der Veen.');
  await page('Fire pits', 'Flush them with water, says Vander Ploeg.');
  await page('Dues', 'Mail a check by March 1.');
  await page('Short-term rentals', 'Shut the propane line off.');
  await page('Declaration of Covenants', 'Recorded in 1974 by the non-profit.');
  await addAnnouncement(site, {
    title: 'Footbridge closed',
    content: 'Ask Tam O’Rourke about permit DS-7604.',
  });
  await addAnnouncement(site, {
    title: 'Pump house',
    content: 'The generator is in. Move RVs off the road.',
  });
  await addAnnouncement(site, { title: 'Next board meeting has cake', content: 'And the treasurer bakes.' });
  const meeting = await addMeeting(site, { title: 'Board meeting', content: 'The treasurer spoke.' });
  await addMotion(site, meeting, { wording: 'Keep all pets on a leash' });
  await addEvent(site, { title: 'Board meeting', eventDate: hoursFromNow(-24 * 30) });
  await addEvent(site, {
    title: 'Regular session',
    eventType: 'board-meeting',
    eventDate: hoursFromNow(24 * 40),
  });
  await addEvent(site, {
    title: 'Winter session',
    eventType: 'board-meeting',
    eventDate: hoursFromNow(24 * 9),
  });
  await addMember(site, { name: 'Ines Larch', position: 'Treasurer', email: 'zanzibar@example.org' });
  await addMember(site, { name: 'Bo', position: 'Vice President' });
  await addMember(site, { name: 'Anna Lee Fir', position: 'President', bio: 'A retired surveyor.' });
  await addLink(site, { name: 'Pass Towing', phone: '(303) 555-0177' });
  await site.board.put('/api/admin/settings', { emergencyNumbers: 'Fire: 911\nSheriff: (303) 555-0142' });
});

test.each([
  ['when does the plow come', 'Snow Plowing'],
  ['snowplow', 'Snow Plowing'],
  ["my road wasn't plowed", 'Snow Plowing'],
  ['CC&Rs', 'Declaration of Covenants'],
  ['decleration', 'Declaration of Covenants'],
  ['HOA fees', 'Dues'],
  ['asessments', 'Dues'],
  ['motorhoem', 'Pump house'],
  ['how do I pay my dues', 'Dues'],
  ['dog rules', 'Carried: Keep all pets on a leash'],
  ['when is the next board meeting', 'Winter session'],
  ['who is the treasurer', 'Ines Larch, Treasurer'],
  ['who is the president', 'Anna Lee Fir, President'],
  ['vice president', 'Bo, Vice President'],
  ['foot bridge', 'Footbridge closed'],
  ['air bnb', 'Short-term rentals'],
  ['nonprofit', 'Declaration of Covenants'],
  ['Rourke', 'Footbridge closed'],
  ['Vanderveen', 'Leaving the mountain'],
  ['Vanderploeg', 'Fire pits'],
  ['Olsons', 'Leaving the mountain'],
  ['how do I get out in a fire', 'Leaving the mountain'],
  ['DS-76', 'Footbridge closed'],
  ['ds7604', 'Footbridge closed'],
  ['genarator', 'Pump house'],
  ['jenarator', 'Pump house'],
  ['generlatar', 'Pump house'],
  ['RV', 'Pump house'],
  ['tow truck', 'Pass Towing'],
  ['unsubscribe', 'Get updates by email'],
  ['text alerts', 'Get alerts on your phone'],
  ['report a pothole', 'Request: Road and snow'],
  ['3035550142', 'Emergency numbers'],
  ['towing phone number', 'Pass Towing'],
  ['police', 'Emergency numbers'],
])('%j puts %j first', async (q, title) => {
  expect((await titles(q))[0]).toBe(title);
});

test.each(['xyzzy', 'how do I get a flurbnik', 'zanzibar', 'flu shot', '"plowing snow"'])(
  '%j finds nothing',
  async (q) => {
    expect(await ask(q)).toEqual({ total: 0, results: [] });
  },
);

test.each(['when is the next board meeting', 'who is the treasurer'])(
  '“%s” gives the same results a page at a time',
  async (q) => {
    const { results } = await ask(q);
    const pages = await Promise.all(results.map((_, offset) => ask(q, { limit: 1, offset })));
    expect(results.length).toBeGreaterThan(2);
    expect(pages.flatMap((page) => page.results)).toEqual(results);
  },
);

test('a snippet keeps headings and items apart', async () => {
  const content = '## Haul days\n\n- Tires\n- Sofas.\n\nNo paint.';
  await addAnnouncement(site, { title: 'Hauling', content, format: 'markdown' });

  expect((await ask('tires')).results[0].snippet).toBe('Haul days · <mark>Tires</mark> · Sofas. No paint.');
});

test.each(['minutes.doc', 'budget.xlsx', 'talk.pptx'])(
  '%s, found by its name, quotes its first page and nothing that it hides',
  async (name) => {
    const fileName = `Quince-${name}`;
    await addDocument(site, await addProject(site), { fileName, bytes: readOfficeFile(name) });
    await allJobsDone(site);

    const { snippet } = (await ask('quince')).results.find(({ title }) => title === fileName);
    expect(snippet).toContain('Peña’s');
    expect(snippet).not.toMatch(/Quarry|lien|Brimble/i);
  },
);

test('a cancelled event says so, and an alert that has ended quotes its all-clear', async () => {
  await addEvent(site, { title: 'Sledding party', status: 'cancelled' });
  const { id } = await addAlert(site, { title: 'Avalanche', content: 'Stay away.' });
  await site.board.post(`/api/admin/alerts/${id}/all-clear`, { text: 'The slope is safe.' });

  const [party] = (await ask('is the sledding canceled')).results;
  expect([party.title, party.missingWords]).toEqual(['Cancelled: Sledding party', undefined]);
  expect((await ask('avalanche')).results).toMatchObject([{ snippet: 'The slope is safe.' }]);
});

test.each(['last board meeting', 'minutes of the previous meeting', 'latest minutes'])(
  '%j puts the newest minutes first',
  async (q) => {
    const meetingDate = hoursFromNow(-24 * 5).slice(0, 10);
    const newest = await addMeeting(site, { title: 'Board meeting', meetingDate });

    expect((await ask(q)).results[0].id).toBe(newest.id);
    await site.board.delete(`/api/admin/meeting-notes/${newest.id}`);
  },
);

test('a real word is left as it is, and a correction is a real word', async () => {
  expect(await ask('Rourke')).toMatchObject({ corrections: [{ to: 'O’Rourke' }] });
  for (const word of ['cheek', 'lien']) expect(await ask(word)).toEqual({ total: 0, results: [] });
  expect(await ask('propain')).toMatchObject({ corrections: [{ to: 'propane' }] });
  await addAnnouncement(site, { content: 'The president was present.' });
  expect(await ask('presdent')).toMatchObject({ corrections: [{ to: 'president' }] });
  expect(await ask('roadde')).toMatchObject({ corrections: [{ to: 'road' }] });
});

test('results with every word come first, and the others say what they lack', async () => {
  await addAnnouncement(site, { title: 'Kiln', content: 'Kiln, kiln, kiln.' });
  await addAnnouncement(site, {
    title: 'Crafts',
    content: `${'Bring aprons. '.repeat(80)} A loom and a kiln.`,
  });

  const { results } = await ask('Loom kiln');
  expect(results.map(({ title, missingWords }) => [title, missingWords])).toEqual([
    ['Crafts', undefined],
    ['Kiln', ['Loom']],
  ]);
});

test('a title and two later pages count together, and a phrase must be whole', async () => {
  const bytes = await buildPdf([
    'Contents',
    'Paint the trim brown. Cedar trim lasts.',
    'Shutters and paint.',
  ]);
  await addDocument(site, await addProject(site), { fileName: 'Siding.pdf', bytes });
  await allJobsDone(site);

  const [result] = (await ask('siding cedar shutters paint trim')).results;
  expect([result.title, result.missingWords, result.page]).toEqual(['Siding.pdf', undefined, 2]);
  expect((await ask('siding shutters')).results).toMatchObject([{ page: 3 }]);
  expect(await titles('"cedar trim lasts"')).toEqual(['Siding.pdf']);
  expect(await titles('"cedar trim brown"')).toEqual([]);
});

test('a longer phrase is found on any page of a long file', async () => {
  const pages = Array(130).fill('Blank');
  [pages[0], pages[62], pages[128]] = ['Slate roof, roof tiles', 'Copper gutter guards', 'Slate roof tiles'];
  await addDocument(site, await addProject(site), { fileName: 'Long.pdf', bytes: await buildPdf(pages) });
  await allJobsDone(site);

  expect((await ask('"copper gutter guards"')).results).toMatchObject([{ page: 63 }]);
  expect((await ask('"slate roof tiles"')).results).toMatchObject([{ page: 129 }]);
});

test('the version in force comes before the one that it replaced, and before one to come', async () => {
  const first = await addToLibrary(site, { title: 'Burn ordinance', effectiveOn: '2001-01-01' });
  const add = (title, effectiveOn) => addToLibrary(site, { title, effectiveOn, versionOf: first.id });
  await add('Burn ordinance, as it was amended later', '2011-01-01');
  await add('Burn ordinance', '2999-01-01');

  expect((await ask('ordinance')).results[0].document.standing).toBe('in-force');
});

test('a correction or a suggestion never shows a word that the viewer may not see', async () => {
  await addMeeting(site, { title: 'Foreclosure', visibility: 'board' });
  const draft = await addAnnouncement(site, { title: 'Quarantine', content: 'Bedbugs', isPublished: false });
  await addMeeting(site, { title: 'Attorney', visibility: 'board' });

  expect(await ask('forclosure bedbgs lawyre')).toEqual({ total: 0, results: [] });
  expect((await ask('lawyre', {}, site.board)).corrections).toEqual([{ from: 'lawyre', to: 'lawyer' }]);
  expect([await suggest('forec'), await suggest('quara')]).toEqual([[], []]);
  expect((await ask('forclosure', {}, site.board)).corrections).toEqual([
    { from: 'forclosure', to: 'foreclosure' },
  ]);
  // A word that only a hidden record has is corrected like any other unknown word.
  await addAnnouncement(site, { title: 'Kestrel', content: 'Marten', isPublished: false });
  await addAnnouncement(site, { title: 'Martin' });
  expect(await titles('marten')).toEqual(['Martin']);

  await site.board.put(`/api/admin/announcements/${draft.id}`, { isPublished: true });
  expect((await ask('bedbgs')).corrections).toEqual([{ from: 'bedbgs', to: 'bedbugs' }]);
  expect(await suggest('quara')).toEqual([
    { type: 'announcement', title: 'Quarantine', url: `/announcements/${draft.id}` },
  ]);
});

test('a narrowed search corrects a misspelling, but not a word that other records have', async () => {
  await addAnnouncement(site, { title: 'Lodge' });
  await addEvent(site, { title: 'Ledge walk' });
  expect([await titles('lodge', { type: 'event' }), await titles('ledje', { type: 'event' })]).toEqual([
    [],
    ['Ledge walk'],
  ]);
});

test('titles are suggested by the beginning of each word', async () => {
  expect((await suggest('plo sno')).map(({ title }) => title)).toEqual(['Snow Plowing']);
  expect([await suggest('inches'), await suggest("'\\"), await suggest('')]).toEqual([[], [], []]);
});

test('the board sees what found nothing, with nothing of who asked, and mends it with a synonym', async () => {
  await site.board.delete('/api/admin/search/unanswered');
  await ask('Skeeters');
  await ask('skeeters ', { limit: 1 });
  await ask('dues skeeters');
  await ask('dues');
  await ask('dues', { year: 1999 });
  const asked = { id: expect.any(String), lastAskedOn: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) };
  const list = await listUnanswered();
  expect(list).toEqual([
    { ...asked, question: 'skeeters', isPartlyAnswered: false },
    { ...asked, question: 'dues skeeters', isPartlyAnswered: true },
  ]);

  await addAnnouncement(site, { title: 'Mosquito spraying' });
  await site.board.put('/api/admin/settings', { searchSynonyms: "the skeeter, Mosquitoes\n\n' & !, ," });
  expect(await titles('Skeeters')).toEqual(['Mosquito spraying']);
  expect((await site.visitor.get('/api/settings')).text).not.toContain('skeeter');
  await site.board.delete(`/api/admin/search/unanswered/${list[0].id}`);
  expect(await listUnanswered()).toEqual([list[1]]);
});

test('a redaction clears those questions, which may hold its words', async () => {
  const meeting = await addMeeting(site, { content: 'Wendeline owes.' });
  await approve(site, meeting);
  await ask('wendeline arrears');
  expect(await listUnanswered()).not.toEqual([]);

  const redaction = { words: 'Wendeline', reason: 'A name' };
  await created(site.board.post(`/api/admin/meeting-notes/${meeting.id}/redactions`, redaction));
  expect(await listUnanswered()).toEqual([]);
});

test('among hundreds of matches the total is an estimate, and hidden ones crowd out nothing', async () => {
  const { id } = await addAnnouncement(site, {
    title: 'Notice',
    content: 'An osprey and a heron were seen.',
  });
  const copy = (count, changes) =>
    site.database.raw(
      `insert into content.announcements select copy.* from content.announcements a, generate_series(1, ?) n,
        jsonb_populate_record(a, ?::jsonb || jsonb_build_object('id', gen_random_uuid(), 'n', n)) copy where a.id = ?`,
      [count, JSON.stringify(changes), id],
    );
  await copy(260, { title: 'Osprey', content: 'Osprey', isPublished: false });
  await copy(302, { title: 'Heron', content: 'Heron' });

  expect(await ask('osprey')).toMatchObject({ total: 1, results: [{ id }] });
  expect(await ask('heron')).toMatchObject({ total: 300, isEstimate: true });
  expect(await ask('heron', { offset: 300 })).toMatchObject({ total: 303, results: [{}, {}, { id }] });
});

test('a whole word in a long record beats its beginning in a short one, and a title is marked', async () => {
  await addAnnouncement(site, { title: 'Brief', content: 'Yurtlike.' });
  await addAnnouncement(site, { title: 'Long', content: `${'Lorem ipsum dolor. '.repeat(900)} Yurt.` });
  await addAnnouncement(site, { title: 'Yurts & <tents>' });

  expect((await ask('yurt')).results.map(({ title, markedTitle }) => markedTitle ?? title)).toEqual([
    '<mark>Yurts</mark> &amp; &lt;tents&gt;',
    'Long',
    'Brief',
  ]);
});

test('a synonym may have words such as "in", and a line with no comma is refused', async () => {
  await addAnnouncement(site, { title: 'In perpetuum' });
  await addAnnouncement(site, { title: 'Telemetry', content: 'It works.' });
  const save = (searchSynonyms) => site.board.put('/api/admin/settings', { searchSynonyms });
  await save('forever, in perpetuum\ndial in, IT, telemetry');

  expect(await titles('forever')).toEqual(['In perpetuum']);
  expect(await titles('can I dial in')).toEqual(['Telemetry']);
  expect(await titles('is it forever')).toEqual(['In perpetuum']);
  const refused = await save('forever, always\nscam fraudulent');
  expect([refused.status, refused.text]).toEqual([400, expect.stringContaining('same: scam fraudulent')]);
});

test('of notices that say the same, the newest is first, however near they are', async () => {
  const ids = [];
  for (const hours of [-1, -9, -17, -25, -33, -41])
    ids.push((await addAnnouncement(site, { title: 'Rockslide', publishedAt: hoursFromNow(hours) })).id);

  expect((await ask('rockslide')).results.map(({ id }) => id)).toEqual(ids);
});

test('a year narrows the total, also beyond the first page', async () => {
  for (const day of ['2015-03-01', '2015-06-01', '2015-09-01', '2016-06-01'])
    await addAnnouncement(site, { title: 'Tamarack', publishedAt: `${day}T12:00Z` });

  expect(await ask('tamarack', { year: 2015, limit: 1 })).toMatchObject({
    total: 3,
    results: [{ date: '2015-09-01T12:00:00.000Z' }],
  });
});

test('words that stand together rank first, and a quoted pair is found on however many pages', async () => {
  const apart = await addAnnouncement(site, { title: 'Log', content: 'Ridge, then some larch.' });
  const together = await addAnnouncement(site, {
    title: 'Log',
    content: 'Then some larch ridge.',
    publishedAt: hoursFromNow(-24),
  });
  const listIds = async (...question) => (await ask(...question)).results.map(({ id }) => id);
  expect(await listIds('larch ridge', { type: 'announcement' })).toEqual([together.id, apart.id]);

  await site.database.raw(
    `insert into content.search_index (kind, id, page, words)
      select 'announcement', ?, page, content.words_of('larch ridge', 'D') from generate_series(1, 1000) page`,
    [together.id],
  );
  expect(await listIds('"larch ridge"')).toEqual([together.id]);
  expect(await listIds('larch ridge', { type: 'announcement', limit: 2 })).toEqual([apart.id, together.id]);
});

test('a question of many words counts each of them', async () => {
  const words =
    'alder birch cedar dogwood elm fir ginkgo hazel ironwood juniper kapok linden maple nutmeg oak pine'.split(
      ' ',
    );
  await addAnnouncement(site, { title: 'Arboretum', content: words.join(', ') });

  for (const count of [3, 5, 7, 16]) {
    const [{ title, missingWords }] = (await ask(`${words.slice(0, count).join(' ')} zebra`)).results;
    expect([title, missingWords]).toEqual(['Arboretum', ['zebra']]);
  }
});

test('records that wait to be indexed again are found meanwhile, and ranked afterward', async () => {
  const questions = ['roads cleared', 'pum', '"four inches"', 'siding shutters'];
  const askAll = (n) => Promise.all(questions.map(async (q) => (await titles(q, { n }))[0]));
  const kinds = ['page', 'file', 'announcement'];
  const before = await askAll(1);
  const entries = site.database('content.search_entries').whereIn('kind', kinds);
  await entries.update({ weights: null });
  await site.database('content.search_index').whereIn('kind', kinds).update({ hasPairs: false });
  expect(await askAll(2)).toEqual(before);

  await site.database('runtime.outbox').insert(kinds.map((recordId) => ({ type: 'search.index', recordId })));
  await allJobsDone(site);
  expect(await site.database('content.search_entries').whereNull('weights')).toEqual([]);
  expect(await askAll(3)).toEqual(before);
  expect(before).toEqual(['Snow Plowing', 'Pump house', 'Snow Plowing', 'Siding.pdf']);
});
