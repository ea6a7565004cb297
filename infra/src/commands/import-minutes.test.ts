import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newMachine } from '@cairn/tests/command';
import { addMeeting } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { buildZip } from '@cairn/tests/zips';
import { expect, test } from 'vitest';
import { writePdf } from '../demo/pdf';

const site = useSite();

async function reportOf(run) {
  const { code, output } = await run.ended;
  expect({ code, problem: code === 0 || output }).toEqual({ code: 0, problem: true });
  return JSON.parse(output.slice(output.indexOf('{'), output.lastIndexOf('}') + 1));
}

test('beside a running site, a folder is tried, imported, not doubled by its ZIP, and undone', async () => {
  const { folder, cairn } = await newMachine();
  const files = [
    ['2019/3.12.19 annual mtg.PDF', await writePdf('Annual Meeting', ['The culvert was replaced.'])],
    ['2019/Minutes April 9, 2019.txt', 'A lien was filed on lot 9.'],
    ['2019/notes.txt', 'Called to order.'],
  ];
  await mkdir(join(folder, '2019'));
  for (const [path, bytes] of files) await writeFile(join(folder, path), bytes);
  await symlink('notes.txt', join(folder, '2019/link.txt'));
  await writeFile(join(folder, 'all.zip'), buildZip(files));
  const settings = { DATABASE_URL: site.config.databaseUrl, DATA_DIR: site.config.dataDir };
  const run = (words) => reportOf(cairn(`import minutes ${words} --approved --visibility public`, settings));

  const tried = await run('2019 --dry-run');
  expect(tried).toMatchObject({
    newMeetings: 2,
    imported: [
      { meetingDate: '2019-03-12', meetingType: 'annual-meeting', visibility: 'public' },
      { meetingDate: '2019-04-09', visibility: 'board', heldSentences: ['A lien was filed on lot 9.'] },
    ],
    unsure: [{ path: '2019/notes.txt', questions: [expect.stringContaining('No date was found')] }],
    skipped: [{ path: '2019/link.txt' }],
  });
  expect(await site.database('documents.files')).toEqual([]);

  const done = await run('2019');
  expect(done).toEqual({ ...tried, dryRun: false, importId: expect.any(String) });
  const [annual, ...others] = (await site.visitor.get('/api/meeting-notes')).body;
  expect([annual.state, others]).toEqual(['approved', []]);
  expect((await site.visitor.get(annual.minutesPath)).bytes).toEqual(files[0][1]);
  expect(await site.database('content.document_pages').whereLike('text', '%culvert%')).toHaveLength(1);

  const reason = 'It is already on the site.';
  expect(await run('all.zip')).toMatchObject({ imported: [], skipped: [{ reason }, { reason }] });

  await site.board.post(`/api/admin/imports/${done.importId}/undo`);
  expect((await site.board.get('/api/meeting-notes')).body).toEqual([]);
});

test('a file is held back if it holds redacted words, or cannot be checked for them', async () => {
  const { id } = await addMeeting(site, { content: 'Una Grimsdyke spoke.' });
  await site.board.post(`/api/admin/meeting-notes/${id}/redactions`, {
    words: 'Una Grimsdyke',
    reason: 'A name',
  });
  const { folder, cairn } = await newMachine();
  await writeFile(join(folder, 'old.zip'), buildZip([['2010-04-13.txt', 'Una Grimsdyke has moved away.']]));
  async function explainHold(SECRET) {
    const settings = { DATABASE_URL: site.config.databaseUrl, DATA_DIR: site.config.dataDir, SECRET };
    return (await reportOf(cairn('import minutes old.zip --dry-run', settings))).imported[0].heldBecause;
  }

  expect(await explainHold(site.config.secret)).toContain('holds words that were redacted');
  expect(await explainHold('another'.repeat(5))).toContain('could not be checked');
});

test('on a stopped site, with no answers, minutes come in unlabelled and for the board only', async () => {
  const { folder, cairn } = await newMachine();
  await mkdir(join(folder, 'data'));
  await writeFile(join(folder, 'old.zip'), buildZip([['2019-03-12.txt', 'Called to order.']]));
  await writeFile(join(folder, 'bad.zip'), 'Called to order.');

  expect(await reportOf(cairn('import minutes old.zip'))).toMatchObject({
    approval: 'unlabelled',
    imported: [{ visibility: 'board' }],
  });
  for (const [path, words] of [
    ['bad.zip', 'bad.zip is damaged, cut short or not a ZIP'],
    ['absent', 'absent could not be read'],
  ]) {
    expect(await cairn(`import minutes ${path}`).ended).toEqual({
      code: 1,
      output: expect.stringContaining(words),
    });
  }
});
