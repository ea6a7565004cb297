import { created, realPdf } from '@cairn/tests/factories';
import { createClient } from '@cairn/tests/client';
import { runJob } from '@cairn/tests/jobs';
import { addMeeting, attach } from '@cairn/tests/meetings';
import { addFiles, importReady, REVIEW, reviewed } from '@cairn/tests/minutes-imports';
import { pdfOf } from '@cairn/tests/papers';
import { nora, useSite } from '@cairn/tests/site';
import { afterEach, expect, test } from 'vitest';

const site = useSite();
afterEach(() => site.board.delete(REVIEW));

let written = 0;
const words = (more = '') => `Called to order. ${more} Item ${(written += 1)}.`;
const meetingsOf = async (year, client = site.board) =>
  (await client.get(`/api/meeting-notes?year=${year}`)).body;
const answer = ({ id }, answers) => site.board.put(`${REVIEW}/files/${id}`, answers);

async function papersOf({ id }, client = site.board) {
  const { body } = await client.get(`/api/meeting-notes/${id}/documents`);
  return Object.fromEntries(body.map(({ originalName, category }) => [originalName, category]));
}

test('the files of one meeting make one meeting, which residents can read, and each is read once', async () => {
  const minutes = await realPdf('Annual Meeting, November 9, 2019');
  await addFiles(site, {
    '2019/scan 14.pdf': minutes,
    '2019/Agenda Nov 9.txt': words(),
    '2019/11.9.19 DRAFT minutes.txt': words(),
    '2019/2019-03-12 Board draft.txt': words(),
  });
  await reviewed(site);
  expect(await meetingsOf(2019)).toEqual([]);

  expect(await importReady(site, { approval: 'approved' })).toEqual({
    meetings: 2,
    documents: 4,
    remaining: 0,
  });

  const [annual, board] = await meetingsOf(2019, site.visitor);
  expect(annual).toMatchObject({
    title: 'November 2019 Annual Meeting',
    state: 'approved',
    approvedOn: null,
  });
  expect(board).toMatchObject({ meetingDate: '2019-03-12T19:00:00.000Z', state: 'draft' });
  expect(await papersOf(annual, site.visitor)).toEqual({
    'scan 14.pdf': 'minutes',
    'Agenda Nov 9.txt': 'agenda',
    '11.9.19 DRAFT minutes.txt': 'document',
  });
  expect((await site.visitor.get(annual.minutesPath)).bytes).toEqual(minutes);
  expect(await reviewed(site)).toEqual({});
  expect(await site.database('content.document_pages').whereLike('text', '%cairns%')).toHaveLength(1);
  await runJob(site, 'document.created');
  expect(await site.database('runtime.outbox').where({ type: 'file.read' })).toEqual([]);
});

test('a locked or damaged file is skipped by name, and never sealed as approved minutes', async () => {
  await addFiles(site, {
    '2003-01-14.pdf': await pdfOf(['Called to order.'], { userPassword: 'larch' }),
    '2003-02-11.pdf': (await realPdf()).subarray(0, 400),
  });

  expect(await reviewed(site)).toMatchObject({
    '2003-01-14.pdf': { status: 'skipped', notes: [expect.stringContaining('locked with a password')] },
    '2003-02-11.pdf': { status: 'skipped', notes: [expect.stringContaining('damaged')] },
  });
  expect(await importReady(site, { approval: 'approved' })).toMatchObject({ meetings: 0 });
});

test('what is unsure waits for an answer, while the rest is imported', async () => {
  await addFiles(site, {
    '2018-01-09.txt': words(),
    '2018-02-13.txt': 'Board Meeting, March 13, 2018',
    'notes.txt': words(),
  });
  await reviewed(site);
  await importReady(site);

  const lines = await reviewed(site);
  expect(Object.keys(lines)).toEqual(['2018-02-13.txt', 'notes.txt']);
  expect(lines['2018-02-13.txt']).toMatchObject({
    meetingDate: null,
    dateChoices: ['2018-02-13', '2018-03-13'],
  });
  expect((await site.board.get(`${REVIEW}/files/${lines['2018-02-13.txt'].id}`)).text).toContain('March 13');

  await answer(lines['2018-02-13.txt'], { meetingDate: '2018-03-13' });
  await answer(lines['notes.txt'], { isLeftOut: true });
  await importReady(site);

  expect((await meetingsOf(2018)).map(({ title, state }) => [title, state])).toEqual([
    ['March 2018 Board Meeting', null],
    ['January 2018 Board Meeting', null],
  ]);
  expect(await reviewed(site)).toEqual({});
});

test('one date with its day first puts the others in question, even once it has been imported', async () => {
  await addFiles(site, { '25.3.2017.txt': words(), '4.5.2017.txt': words() });
  await reviewed(site);
  await importReady(site);

  expect((await reviewed(site))['4.5.2017.txt'].questions).toEqual([
    'Other files here put the day before the month. Is this April 5, 2017 or May 4, 2017?',
  ]);
});

test('private matters and unreadable files stay with the board, unless it says otherwise for that file', async () => {
  await addFiles(site, {
    '2016-01-12.txt': words(),
    '2016-01-12 part two.txt': words('A lien on lot 9.'),
    '2016-02-09.rtf': '{\\rtf1 Called to order.}',
    '2016-03-08.txt': words('There was no executive session.'),
  });
  const lines = await reviewed(site);
  expect(lines['2016-01-12 part two.txt'].heldBecause).toBe('It mentions “lien”.');
  expect(lines['2016-02-09.rtf'].heldBecause).toContain('could not be read');

  await answer(lines['2016-03-08.txt'], { isReleased: true });
  await importReady(site, { approval: 'approved' });

  const [march, january, ...others] = await meetingsOf(2016, site.visitor);
  expect([march.documentCount, others]).toEqual([1, []]);
  expect(await papersOf(january, site.visitor)).toEqual({ '2016-01-12.txt': 'minutes' });
  expect((await meetingsOf(2016)).map(({ documentCount }) => documentCount)).toEqual([1, 1, 2]);
});

test('the same bytes add nothing, under any name and however they first came', async () => {
  const [byHand, twice] = [words(), words()];
  const meeting = await addMeeting(site, { meetingDate: '2015-06-09' });
  await attach(site, 'meeting-notes', meeting, { fileName: 'june.txt', bytes: byHand });
  await addFiles(site, { '2015-05-12.txt': byHand, 'a copy.txt': twice, 'b 2015-07-14.txt': twice });
  expect(await reviewed(site)).toMatchObject({
    '2015-05-12.txt': { status: 'skipped', notes: ['It is already on the site.'] },
    'a copy.txt': { status: 'skipped', notes: ['It is the same file as b 2015-07-14.txt.'] },
  });

  const both = await Promise.all([importReady(site), importReady(site)]);
  expect(both.map(({ documents }) => documents).sort()).toEqual([0, 1]);

  await addFiles(site, { '2015-08-11.txt': twice });
  await reviewed(site);
  expect(await importReady(site)).toEqual({ meetings: 0, documents: 0, remaining: 0 });
});

test('a later file joins its meeting, and leaves approved minutes as they are', async () => {
  await addFiles(site, { '2014-10-14 special.txt': words() });
  await reviewed(site);
  await importReady(site, { approval: 'approved' });
  await addFiles(site, { 'Minutes 2014-10-14.txt': words() });

  expect((await reviewed(site))['Minutes 2014-10-14.txt'].notes).toEqual([
    'It names no kind of meeting, so it is filed under Special Meeting.',
    'It is added to “October 2014 Special Meeting”, which is already on the site.',
  ]);
  expect(await importReady(site)).toMatchObject({ meetings: 0, documents: 1 });
  expect(await papersOf((await meetingsOf(2014))[0])).toEqual({
    '2014-10-14 special.txt': 'minutes',
    'Minutes 2014-10-14.txt': 'document',
  });
});

test('importing again does not bring back to residents a file that was redacted', async () => {
  const files = { '2010-05-11.txt': words('Call Ida on 555-0100.') };
  await addFiles(site, files);
  await reviewed(site);
  await importReady(site, { approval: 'approved' });
  const [meeting] = await meetingsOf(2010);
  const [{ id: documentId }] = (await site.board.get(`/api/meeting-notes/${meeting.id}/documents`)).body;
  await site.board.post(`/api/admin/meeting-notes/${meeting.id}/redactions/file`, {
    documentId,
    reason: 'A phone number',
  });

  await addFiles(site, files);
  expect((await reviewed(site))['2010-05-11.txt'].heldBecause).toContain('Private details were removed');
  await importReady(site);
  expect(await papersOf(meeting, site.visitor)).toEqual({});
});

test('a large import goes in several calls, and for the board only if it says so', async () => {
  const days = Array.from({ length: 45 }, (_, index) => new Date(Date.UTC(2013, 0, 1 + index)));
  await addFiles(
    site,
    Object.fromEntries(days.map((day) => [`${day.toISOString().slice(0, 10)}.txt`, words()])),
  );
  await reviewed(site);

  expect(await importReady(site, { visibility: 'board' })).toMatchObject({ documents: 40, remaining: 5 });
  expect(await importReady(site, { visibility: 'board' })).toMatchObject({ documents: 5, remaining: 0 });
  expect([(await meetingsOf(2013)).length, await meetingsOf(2013, site.visitor)]).toEqual([45, []]);
});

test('nothing is imported until the board has answered both questions', async () => {
  expect((await site.board.post(REVIEW, {})).body.fields).toEqual({
    approval: 'Say whether these minutes were approved',
    visibility: 'Say who can see these minutes',
  });
});

test('a review is its owner’s alone', async () => {
  await addFiles(site, { '2012-01-10.txt': words() });
  const [{ id }] = Object.values(await reviewed(site));
  const colleague = { ...nora, email: 'colleague@example.org' };
  await created(site.board.post('/api/admin/users', colleague));
  const other = createClient(site.url);
  await other.post('/api/login', colleague);

  expect((await other.get(REVIEW)).body).toEqual([]);
  expect((await other.put(`${REVIEW}/files/${id}`, { isReleased: true })).status).toBe(404);
  expect((await site.visitor.get(`${REVIEW}/files/${id}`)).status).toBe(401);
});

test('a review keeps its files and their text for a week, and then they are cleared', async () => {
  await addFiles(site, { '2011-01-11.txt': words() });
  await reviewed(site);
  const { objectPath } = await site.database('content.minutes_import_files').first();
  const kept = async () => [
    (await site.database('documents.files').where({ key: objectPath })).length,
    (await site.database('content.document_texts').where({ objectPath })).length,
  ];
  async function after(days) {
    const then = new Date(Date.now() - days * 86_400_000);
    await site.database('documents.files').update({ issuedAt: then });
    await site.database('content.document_texts').update({ createdAt: then });
    await site.database('content.minutes_import_files').update({ touchedAt: then });
    for (const job of ['bin.empty', 'bin.empty', 'files.sweep']) await runJob(site, job);
  }

  await after(6);
  expect(await kept()).toEqual([1, 1]);

  await after(8);
  expect([await kept(), await reviewed(site)]).toEqual([[0, 0], {}]);
});
