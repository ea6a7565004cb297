import { addEvent, created, realPdf } from '@cairn/tests/factories';
import { inBin } from '@cairn/tests/history';
import { addMeeting, addMotion, approve, attach, attachedTo } from '@cairn/tests/meetings';
import { textOfPdf } from '@cairn/tests/pdf';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite();

const admin = ({ id }, rest = '') => `/api/admin/meeting-notes/${id}${rest}`;
const read = ({ id }, rest = '') => site.visitor.get(`/api/meeting-notes/${id}${rest}`);
const pageOf = async ({ id }) => (await site.visitor.get(`/meeting-notes/${id}`)).text;
const correction = { text: 'The limit was $7,800.', reason: 'A slip of the pen.' };

async function upload(fileName, bytes) {
  const { body } = await site.board.post('/api/admin/meeting-notes/upload-url', { fileName });
  await site.board.send('PUT', body.uploadURL, { body: bytes });
  return body.objectPath;
}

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
      ['POST', '/documents', { category: 'minutes', objectPath: await upload('new.pdf', await realPdf()) }],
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

describe('a redaction', () => {
  const redact = (note, words, reason = 'A resident’s details') =>
    site.board.post(admin(note, '/redactions'), { words, reason });

  /** The tables, of every schema, with a row that holds the text. */
  async function tablesHolding(text) {
    const { rows } = await site.database.raw(
      `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('content', 'runtime')`,
    );
    const holding = [];
    for (const { name } of rows) {
      if (
        await site
          .database(`${name} as t`)
          .whereRaw('t::text ilike ?', [`%${text}%`])
          .first()
      )
        holding.push(name);
    }
    return holding;
  }

  test('takes the words from everything that the site keeps of the meeting, and logs who and why', async () => {
    const { id: eventId } = await addEvent(site, { agenda: 'Hear Ann Zyxwick' });
    const note = await addMeeting(site, { eventId, content: 'First draft about Ann Zyxwick.' });
    const motion = await addMotion(site, note, { wording: 'To bill Ann Zyxwick.' });
    await site.board.delete(admin(note, `/motions/${motion.id}`));
    await addMotion(site, note, { mover: 'Ann Zyxwick', rollCall: [{ name: 'Ann Zyxwick', vote: 'for' }] });
    await site.board.put(admin(note), { content: 'Annual dues: ANN\nZYXWICK, (509) 555-0199.' });
    const letter = await attach(site, 'meeting-notes', note, {
      category: 'minutes',
      fileName: 'Ann_Zyxwick.txt',
      bytes: 'Letter from Ann Zyxwick',
    });
    await approve(site, note);
    await site.board.post(admin(note, '/amendments'), {
      text: 'Ann Zyxwick paid.',
      reason: 'Ann Zyxwick said',
    });
    await expect
      .poll(() => tablesHolding('zyxwick'), { timeout: 60_000 })
      .toContain('content.document_pages');
    expect(await pageOf(note)).toContain('555-0199');
    expect(await textOfPdf((await read(note, '/pdf')).bytes)).toContain('555-0199');

    const words = 'Ann\nAnn Zyxwick\n509.555.0199';
    const { body: preview } = await site.board.post(admin(note, '/redactions/preview'), { words });
    expect(preview).toMatchObject({ total: 11, files: ['Ann_Zyxwick.txt'] });
    expect((await redact(note, words, 'Ann Zyxwick asked')).body.fields).toHaveProperty('reason');
    await created(redact(note, words));

    expect((await site.visitor.get(`/documents/${letter.objectPath}`)).status).toBe(404);
    expect((await inBin(site, motion)).obstacle).toContain('Approved minutes cannot be changed');
    expect([await tablesHolding('zyxwick'), await tablesHolding('555-0199')]).toEqual([[], []]);
    expect((await read(note)).body).toMatchObject({
      state: 'approved',
      content: 'Annual dues: [redacted], [redacted].',
    });
    expect((await pageOf(note)) + (await textOfPdf((await read(note, '/pdf')).bytes))).not.toMatch(
      /zyxwick|555-0199/i,
    );
    expect((await read(note, '/proceedings')).body).toMatchObject({
      motions: [{ rollCall: [{ name: '[redacted]', vote: 'for' }] }],
      redactions: [{ action: 'words', authorName: 'Nora Quill', reason: 'A resident’s details' }],
    });

    const copy = {
      documentId: letter.id,
      objectPath: await upload('clean.txt', 'A letter'),
      reason: 'A name',
    };
    await created(site.board.post(admin(note, '/redactions/file'), { ...copy, visibility: 'public' }));
    expect(await attachedTo(site.visitor, 'meeting-notes', note)).toEqual(['clean.txt']);
  }, 90_000);

  test('finds words however they were typed, leaves other meetings alone, and says when there are none', async () => {
    const content = `${'Inés O’Dunne'.normalize('NFD')} and 请王小明付款 (a+b)*`;
    const [note, other] = [await addMeeting(site, { content }), await addMeeting(site, { content })];

    expect((await redact(note, 'Nobody')).body.message).toBe(
      'Those words are not in these minutes or their history',
    );
    expect((await redact(note, '.')).body.message).toBe('Each line needs at least two letters or digits');
    await created(redact(note, "inés o'dunne\n王小明\n(a+b)*"));

    expect((await read(note)).body.content).toBe('[redacted] and 请[redacted]付款 [redacted]');
    expect((await read(other)).body.content).toBe(content);
  });

  test('replaces or removes the file of approved minutes, whose bytes then go', async () => {
    const note = await addMeeting(site);
    const old = await attach(site, 'meeting-notes', note, { fileName: 'Qwertle.pdf', category: 'minutes' });
    await approve(site, note);
    const redactFile = (fields) =>
      site.board.post(admin(note, '/redactions/file'), { reason: 'An address', ...fields });
    const isStored = (key) => site.database('documents.files').where({ key }).first().then(Boolean);

    expect((await redactFile({ documentId: old.id, objectPath: old.objectPath })).status).toBe(409);
    const objectPath = await upload('clean.pdf', await realPdf('Clean'));
    await created(redactFile({ documentId: old.id, objectPath }));

    expect((await read(note)).body.minutesPath).toContain(objectPath);
    expect((await site.board.get(`/documents/${old.objectPath}`)).status).toBe(404);
    expect(await tablesHolding('Qwertle')).toEqual([]);
    await expect.poll(() => isStored(old.objectPath), { timeout: 60_000 }).toBe(false);

    await created(redactFile({ documentId: (await read(note, '/documents')).body[0].id }));
    expect(await attachedTo(site.board, 'meeting-notes', note)).toEqual([]);
    await expect.poll(() => isStored(objectPath), { timeout: 60_000 }).toBe(false);
  }, 150_000);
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
