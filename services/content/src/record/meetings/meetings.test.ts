import { addEvent, setClock, titlesAt } from '@cairn/tests/factories';
import { daysAgo } from '@cairn/tests/library';
import { addMeeting, attach, attachedTo, clearMeetings } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';

const site = useSite();
beforeEach(() => clearMeetings(site));

const listed = (query = '', client = site.visitor) => titlesAt(client, `/api/meeting-notes?${query}`);
const edit = ({ id }, changes) => site.board.put(`/api/admin/meeting-notes/${id}`, changes);

describe('the day of a meeting', () => {
  test.each(['2027-03-01', '2027-03-01T00:00:00.000Z', '2027-03-01T12:00', '2027-03-02T07:59Z'])(
    'given as %s, it is noon Pacific on March 1, and stays so when the note is sent back twice',
    async (meetingDate) => {
      let note = await addMeeting(site, { meetingDate });
      for (const title of ['Once', 'Twice']) note = (await edit(note, { ...note, title })).body;

      expect(note).toMatchObject({ title: 'Twice', meetingDate: '2027-03-01T20:00:00.000Z' });
      expect((await site.visitor.get('/meeting-notes')).text).toContain('Monday, March 1, 2027');
      expect((await site.visitor.get(`/meeting-notes/${note.id}`)).text).toContain(
        '<title>Twice, March 1, 2027',
      );
    },
  );

  test('an evening meeting on December 31 is filed under that year', async () => {
    await addMeeting(site, { title: 'Last of the year', meetingDate: '2028-01-01T02:00Z' });

    expect(await listed('year=2027')).toEqual(['Last of the year']);
    expect(await listed('year=2028')).toEqual([]);
    expect(await listed('year=all')).toEqual(['Last of the year']);
  });

  test('notes come newest first, and a range includes both of its days', async () => {
    for (const day of ['10', '12', '09', '11'])
      await addMeeting(site, { title: day, meetingDate: `2027-07-${day}` });

    expect(await listed()).toEqual(['12', '11', '10', '09']);
    expect(await listed('limit=2&offset=1')).toEqual(['11', '10']);
    expect(await listed('startDate=2027-07-10&endDate=2027-07-11')).toEqual(['11', '10']);
    const { body, headers } = await site.visitor.get('/api/meeting-notes?startDate=2027-07-10&limit=0');
    expect([body, headers.get('X-Total-Count')]).toEqual([[], '3']);
  });

  test('the years on offer are those that the reader may see, and this one by the Pacific clock', async () => {
    await addMeeting(site, { meetingDate: '2019-05-01' });
    await addMeeting(site, { meetingDate: '2021-05-01', visibility: 'board' });
    setClock('2026-01-01T03:00Z');

    expect((await site.visitor.get('/api/meeting-years')).body).toEqual([2025, 2019]);
    expect((await site.board.get('/api/meeting-years')).body).toEqual([2025, 2021, 2019]);
  });
});

describe('writing', () => {
  test('a note is a public board meeting unless it says otherwise, and an edit changes only what it names', async () => {
    const note = await addMeeting(site, { duration: '1 hour', recordingUrl: 'https://example.org/r?t=5' });
    expect(note).toMatchObject({ meetingType: 'board-meeting', visibility: 'public', pdfUrl: null });

    const { body } = await edit(note, { duration: ' ' });
    expect(body).toEqual({ ...note, duration: null, updatedAt: body.updatedAt });
  });

  test('an edit from an older copy is refused', async () => {
    const note = await addMeeting(site);
    await edit(note, { title: 'Theirs' });

    expect((await edit(note, { title: 'Mine', updatedAt: note.updatedAt })).status).toBe(409);
    expect(await listed()).toEqual(['Theirs']);
  });

  const notAnAddress = (label) => `${label} must be complete, and start with http:// or https://`;
  test.each([
    ['meetingDate', '', 'Meeting date is required'],
    ['meetingDate', undefined, 'Meeting date is required'],
    ['meetingDate', '2027-02-30', 'Meeting date must be a real date, such as 2027-03-15'],
    ['summary', ' ', 'Summary is required'],
    ['content', null, 'Content is required'],
    ['content', 'a\0b', 'Content cannot contain a NUL character'],
    ['duration', 'x'.repeat(51), 'Duration too long'],
    ['visibility', 'secret', 'Visibility must be one of: public, owners, board'],
    ['pdfUrl', 'minutes.pdf', notAnAddress('PDF link')],
    ['pdfUrl', 'javascript:void(0)', notAnAddress('PDF link')],
    ['recordingUrl', 'ftp://example.org/a', notAnAddress('Recording link')],
  ])('%s cannot be %j', async (field, value, message) => {
    const valid = { title: 'A', meetingDate: '2027-03-09', summary: 'B', content: 'C' };
    const { status, body } = await site.board.post('/api/admin/meeting-notes', { ...valid, [field]: value });

    expect([status, body.fields]).toEqual([400, { [field]: message }]);
    expect(await listed()).toEqual([]);
  });

  test.each([
    ['year=soon', 'year'],
    ['startDate=2027-13-01', 'startDate'],
    ['startDate=2027-03-02&endDate=2027-03-01', 'endDate'],
    ['search=a%00b', 'search'],
  ])('a list cannot ask for %s', async (query, field) => {
    const { status, body } = await site.visitor.get(`/api/meeting-notes?${query}`);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });
});

describe('closed sessions', () => {
  test('making a note board-only takes it and its files from visitors at once, on every path', async () => {
    const note = await addMeeting(site, { title: 'Overdue accounts' });
    const document = await attach(site, 'meeting-notes', note);
    const paths = [
      `/meeting-notes/${note.id}`,
      `/api/meeting-notes/${note.id}`,
      `/api/meeting-notes/${note.id}/documents`,
      `/api/meeting-notes/documents/${document.id}`,
      `/documents/${document.objectPath}`,
    ];
    const statuses = (client) => Promise.all(paths.map(async (path) => (await client.get(path)).status));
    expect(await statuses(site.visitor)).toEqual([200, 200, 200, 200, 200]);
    expect((await site.visitor.get('/meeting-notes')).text).toContain('Overdue accounts');

    await edit(note, { visibility: 'board' });
    expect(await statuses(site.board)).toEqual([200, 200, 200, 200, 200]);
    expect(await statuses(site.visitor)).toEqual([404, 404, 404, 404, 404]);
    expect((await site.visitor.get('/meeting-notes')).text).not.toContain('Overdue accounts');

    await edit(note, { visibility: 'public' });
    expect(await statuses(site.visitor)).toEqual([200, 200, 200, 200, 200]);
  });

  test('a board-only file under a public note is not counted, listed or linked for visitors', async () => {
    const note = await addMeeting(site);
    const { id, objectPath } = await attach(site, 'meeting-notes', note, {
      category: 'minutes',
      visibility: 'board',
    });
    const readBy = async (client) => (await client.get('/api/meeting-notes')).body[0];

    expect(await readBy(site.board)).toMatchObject({
      documentCount: 1,
      minutesPath: `/documents/${objectPath}`,
    });
    expect(await readBy(site.visitor)).toMatchObject({ documentCount: 0, minutesPath: null });
    expect((await site.visitor.get(`/api/meeting-notes/${note.id}/documents`)).body).toEqual([]);
    expect((await site.visitor.get(`/api/meeting-notes/documents/${id}`)).status).toBe(404);
  });

  test('work on a closed session does not change when the site says it was last updated', async () => {
    const lastChange = async () => (await site.visitor.get('/api/settings')).body;
    const before = await lastChange();
    await attach(site, 'meeting-notes', await addMeeting(site, { visibility: 'board' }));

    expect(await lastChange()).toEqual(before);
  });
});

test('a new minutes file takes the place of the old, for visitors and in the buyer’s packet', async () => {
  const note = await addMeeting(site, { meetingDate: daysAgo(2) });
  const addMinutes = (fileName, fields) =>
    attach(site, 'meeting-notes', note, { fileName, bytes: fileName, category: 'minutes', ...fields });
  const old = await addMinutes('old.txt');
  await addMinutes('closed session.txt', { visibility: 'board' });
  expect(await attachedTo(site.visitor, 'meeting-notes', note)).toEqual(['old.txt']);

  await addMinutes('new.txt');
  await edit(note, { state: 'approved' });
  onTestFinished(() => site.database('content.meeting_notes').delete());

  expect(await attachedTo(site.visitor, 'meeting-notes', note)).toEqual(['new.txt']);
  expect((await site.visitor.get(`/documents/${old.objectPath}`)).status).toBe(404);
  expect((await site.board.get(`/documents/${old.objectPath}`)).status).toBe(200);
  const { text } = await site.visitor.get('/api/library/packet');
  expect(text.match(/(old|new)\.txt/g)).toEqual(['new.txt']);
});

test('notes that are made public take along the files that the board picks, and no others', async () => {
  const note = await addMeeting(site, { visibility: 'board' });
  const { id } = await attach(site, 'meeting-notes', note, { fileName: 'minutes.pdf', visibility: 'board' });
  await attach(site, 'meeting-notes', note, { fileName: 'liens.pdf', visibility: 'board' });
  const foreign = await attach(site, 'meeting-notes', await addMeeting(site), { visibility: 'board' });

  expect((await edit(note, { visibility: 'public', publicFiles: [id, foreign.id] })).status).toBe(400);
  await edit(note, { visibility: 'public', publicFiles: [id] });
  expect(await attachedTo(site.visitor, 'meeting-notes', note)).toEqual(['minutes.pdf']);
});

test('notes that move to another event follow it, except in what the secretary wrote', async () => {
  const first = await addEvent(site, { title: 'May meeting', eventDate: '2024-05-14T19:00', agenda: 'Dues' });
  const second = await addEvent(site, {
    title: 'June meeting',
    eventDate: '2024-06-11T19:00',
    agenda: 'Roads',
  });
  const move = async (fields) => {
    const note = await addMeeting(site, { eventId: first.id, meetingDate: undefined, ...fields });
    return (await edit(note, { eventId: second.id })).body;
  };
  const meetingDate = '2024-06-11T19:00:00.000Z';

  expect(await move({ title: 'May meeting' })).toMatchObject({
    title: 'June meeting',
    meetingDate,
    agendaItems: 'Roads',
  });
  const own = { title: 'Spring meeting', agendaItems: 'Wells' };
  expect(await move(own)).toMatchObject({ ...own, meetingDate });
});
