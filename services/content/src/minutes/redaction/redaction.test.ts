import { addEvent, created, realPdf, sendFile } from '@cairn/tests/factories';
import { inBin } from '@cairn/tests/history';
import { addMeeting, addMotion, approve, attach, attachedTo } from '@cairn/tests/meetings';
import { textOfPdf } from '@cairn/tests/pdf';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite();

const admin = ({ id }, rest = '') => `/api/admin/meeting-notes/${id}${rest}`;
const read = ({ id }, rest = '') => site.visitor.get(`/api/meeting-notes/${id}${rest}`);
const pageOf = async ({ id }) => (await site.visitor.get(`/meeting-notes/${id}`)).text;
const upload = async (fileName, bytes) =>
  (await sendFile(site, '/api/admin/meeting-notes', fileName, bytes)).objectPath;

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
