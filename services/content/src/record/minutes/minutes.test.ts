import { addEvent, created, realPdf, sendFile } from '@cairn/tests/factories';
import { addMeeting, addMotion, approve, attach } from '@cairn/tests/meetings';
import { textOfPdf } from '@cairn/tests/pdf';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite();

const admin = ({ id }, rest = '') => `/api/admin/meeting-notes/${id}${rest}`;
const read = ({ id }, rest = '') => site.visitor.get(`/api/meeting-notes/${id}${rest}`);
const pageOf = async ({ id }) => (await site.visitor.get(`/meeting-notes/${id}`)).text;
const correction = { text: 'The limit was $7,800.', reason: 'A slip of the pen.' };

test('notes take their date and agenda from their event, and the two link to each other', async () => {
  const event = await addEvent(site, { eventDate: '2027-12-31T18:00', agenda: 'Dues\nPlowing' });
  const note = await addMeeting(site, { eventId: event.id, meetingDate: undefined });

  expect(note).toMatchObject({
    meetingDate: '2027-12-31T20:00:00.000Z',
    agendaItems: 'Dues\nPlowing',
    state: null,
  });
  expect(await pageOf(note)).toContain(`href="/calendar/${event.id}"`);
  expect(await pageOf(note)).not.toMatch(/>(Draft|Approved)/);
  expect((await site.visitor.get(`/calendar/${event.id}`)).text).toContain(
    `href="/meeting-notes/${note.id}"`,
  );

  await site.board.delete(`/api/admin/events/${event.id}`);
  expect(await pageOf(note)).not.toContain(`href="/calendar/${event.id}"`);
  expect((await site.board.put(admin(note), note)).status).toBe(200);
  expect((await site.board.put(admin(await addMeeting(site)), { eventId: event.id })).status).toBe(400);
});

describe('approved minutes', () => {
  test('need a date that makes sense', async () => {
    const note = await addMeeting(site, { state: 'draft' });
    const refusal = async (json) => (await site.board.put(admin(note), json)).body.message;

    expect(await refusal({ approvedOn: '2021-04-13' })).toBe('Only approved minutes have an approval date');
    expect(await refusal({ state: 'approved', approvedOn: '2021-03-08' })).toMatch(/before their meeting/);
    expect(await refusal({ state: 'approved', approvedOn: '2999-01-01' })).toMatch(/in the future/);
    expect(await pageOf(note)).toContain('have not been approved');
  });

  test('cannot be changed, hidden or deleted, nor can their motions or their file', async () => {
    const { objectPath } = await sendFile(site, '/api/admin/meeting-notes', 'new.pdf', await realPdf());
    const note = await addMeeting(site);
    const motion = `/motions/${(await addMotion(site, note)).id}`;
    const file = `/documents/${(await attach(site, 'meeting-notes', note, { category: 'minutes' })).id}`;
    const other = `/documents/${(await attach(site, 'meeting-notes', note)).id}`;
    await approve(site, note);
    const record = () =>
      Promise.all(['', '/proceedings', '/documents'].map(async (rest) => (await read(note, rest)).body));
    const before = await record();

    for (const [method, rest, json] of [
      ['PUT', '', { content: 'Rewritten' }],
      ['PUT', '', { state: 'draft', approvedOn: null }],
      ['PUT', '', { state: null, approvedOn: null }],
      ['PUT', '', { approvedOn: '2021-05-01' }],
      ['PUT', '', { pdfUrl: 'https://example.org/other.pdf' }],
      ['PUT', '', { visibility: 'board' }],
      ['DELETE', ''],
      ['POST', '/motions', { wording: 'Never moved', outcome: 'carried' }],
      ['PUT', motion, { outcome: 'failed' }],
      ['POST', `${motion}/move`, { direction: 'down' }],
      ['DELETE', motion],
      ['PUT', file, { visibility: 'board' }],
      ['PUT', file, { category: 'document' }],
      ['DELETE', file],
      ['PUT', other, { category: 'minutes' }],
      ['POST', '/documents', { category: 'minutes', objectPath }],
    ]) {
      const { status, body } = await site.board.send(method, admin(note, rest), { json });
      expect([rest, json, status, body.message]).toEqual([
        rest,
        json,
        409,
        expect.stringContaining('amendment'),
      ]);
    }
    expect(await record()).toEqual(before);
    expect((await site.board.delete(admin(note, other))).status).toBe(204);
  });

  test('are corrected by an amendment, beside the text that was approved', async () => {
    const note = await addMeeting(site, { content: 'The limit is $7,500.' });
    const { id: motionId } = await addMotion(site, note);
    const amend = (fields) => site.board.post(admin(note, '/amendments'), { ...correction, ...fields });
    expect((await amend()).status).toBe(409);
    await approve(site, note);

    expect((await amend({ reason: ' ' })).body.message).toBe('Reason is required');
    expect((await amend({ amendedOn: '2021-04-12' })).status).toBe(400);
    expect((await amend({ amendedOn: '2999-01-01' })).body.message).toMatch(/in the future/);
    expect((await amend({ motionId: (await addMotion(site, await addMeeting(site))).id })).status).toBe(400);
    await created(amend({ amendedOn: '2021-05-11', motionId }));

    const page = await pageOf(note);
    for (const text of [
      '$7,500',
      '$7,800',
      'Approved on April 13, 2021',
      'Amended on May 11, 2021',
      'Nora Quill',
    ]) {
      expect(page).toContain(text);
    }
    expect((await read(note, '/proceedings')).body.motions).toMatchObject([{ isAmended: true }]);
  });

  test('leave public view only with a reason, and residents are told that they did', async () => {
    const note = await approve(site, await addMeeting(site, { title: 'Lot 17', meetingDate: '2001-02-06' }));
    const list = async () => (await site.visitor.get('/meeting-notes')).text;
    expect((await site.board.post(admin(note, '/withdrawal'), {})).status).toBe(400);

    await created(site.board.post(admin(note, '/withdrawal'), { reason: 'A closed session' }));
    expect((await read(note)).status).toBe(404);
    expect(await list()).toContain('Board Meeting of February 6, 2001, withdrawn on');
    expect(await list()).not.toMatch(/Lot 17|A closed session/);

    await site.board.put(admin(note), { visibility: 'public' });
    expect(await list()).not.toContain('withdrawn on');
    expect(await pageOf(note)).toContain('A closed session');
  });
});

test('the PDF is named for its day, numbers its pages, and keeps names in any script', async () => {
  const names = ['Łucja Żółć', 'Nguyễn Thị Hằng', 'Ольга Петрова', 'Σοφία', '王小明', '김민준'];
  const note = await addMeeting(site, {
    title: 'Reunión',
    meetingDate: '2021-03-01',
    attendees: names.join('\n'),
    content: `${'The board heard a long report. '.repeat(200)}${'x'.repeat(300)} The end.`,
  });
  await addMotion(site, note, { votesFor: 4, votesAgainst: 1 });
  await attach(site, 'meeting-notes', note, { fileName: 'Liens.pdf', visibility: 'board' });
  await approve(site, note);
  await site.board.post(admin(note, '/amendments'), correction);

  expect(await textOfPdf((await site.board.get(`/api/meeting-notes/${note.id}/pdf`)).bytes)).toContain(
    'Liens',
  );
  const { headers, bytes } = await read(note, '/pdf');
  const text = await textOfPdf(bytes);

  expect(headers.get('Content-Disposition')).toContain("''2021-03-01%20Reuni%C3%B3n.pdf");
  for (const words of [
    ...names,
    'Monday, March 1, 2021',
    'Approved on April 13',
    'The end.',
    '4 for, 1 against',
    '$7,800',
  ]) {
    expect(text).toContain(words);
  }
  expect(text).toMatch(/Page 1 of (\d)[^]*Page \1 of \1/);
  expect(text).not.toContain('Liens');
});
