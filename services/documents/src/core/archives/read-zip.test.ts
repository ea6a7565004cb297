import { randomBytes } from 'node:crypto';
import { addZip, REVIEW, reviewed } from '@cairn/tests/minutes-imports';
import { useSite } from '@cairn/tests/site';
import { buildZip } from '@cairn/tests/zips';
import iconv from 'iconv-lite';
import { afterEach, expect, test } from 'vitest';

const site = useSite();
afterEach(() => site.board.delete(REVIEW));

const MB = 2 ** 20;
const many = (count, ...entry) => Array.from({ length: count }, (_, index) => [`${index}.txt`, ...entry]);

async function outcomeOf(zip) {
  await addZip(site, zip);
  const lines = Object.values(await reviewed(site));
  return Object.fromEntries(
    lines.map(({ path, status, notes }) => [path, status === 'skipped' ? notes[0] : status]),
  );
}

test('each bad entry is skipped by name, clutter without a word, and the rest is read', async () => {
  const text = 'Called to order.';
  const zip = buildZip([
    ['2019/', ''],
    ['__MACOSX/2019/._2019-03-12.txt', text],
    ['2019/.DS_Store', text],
    ['2019/~$minutes.docx', text],
    ['../climbs.txt', text],
    ['..\\windows.txt', text],
    ['/absolute.txt', text],
    ['link.txt', 'elsewhere.txt', { mode: 0o120777 }],
    ['locked.txt', text, { isEncrypted: true }],
    ['lzma.txt', text, { method: 14 }],
    ['flipped.txt', text, { checksum: 1 }],
    ['understated.txt', 'x'.repeat(MB), { size: 10 }],
    ['bomb.txt', 'x'.repeat(20 * MB)],
    ['huge.txt', text, { size: 51 * MB }],
    ['inner.zip', buildZip([['2019-04-09.txt', text]])],
    ['setup.exe', text],
    ['empty.txt', ''],
    ['not really.pdf', text],
    [`${'x'.repeat(300)}.txt`, text],
    ['./2019/2019-03-12\0.txt', text],
  ]);

  expect(await outcomeOf(zip)).toEqual({
    '../climbs.txt': 'climbs.txt has a path that leads out of the ZIP',
    '../windows.txt': 'windows.txt has a path that leads out of the ZIP',
    '/absolute.txt': 'absolute.txt has a path that leads out of the ZIP',
    'link.txt': 'link.txt is a link to somewhere else, not a file',
    'locked.txt': expect.stringContaining('locked.txt is locked with a password'),
    'lzma.txt': expect.stringContaining('lzma.txt is packed in a way that the site cannot read'),
    'flipped.txt': 'flipped.txt is damaged inside the ZIP',
    'understated.txt': 'understated.txt is damaged inside the ZIP',
    'bomb.txt': 'bomb.txt would unpack to far more than any real document does',
    'huge.txt': 'huge.txt is too large. The limit is 50 MB',
    'inner.zip': expect.stringContaining('inner.zip is an archive itself'),
    'setup.exe': 'setup.exe is not a kind of file that the site accepts',
    'empty.txt': 'empty.txt is empty',
    'not really.pdf': expect.stringContaining('is not really a .pdf file'),
    [`${'x'.repeat(300)}.txt`]: 'Its name is too long',
    '2019/2019-03-12 .txt': 'ready',
  });
});

test('names keep their accents, whichever system wrote them', async () => {
  const written = [
    ['Réunion à Peña.txt', 'cp437'],
    ['Müller Köln.txt', 'cp437'],
    ['Café São João.txt', 'windows-1252'],
    ['Nora’s notes.txt', 'windows-1252'],
    ['Minutes – final.txt', 'windows-1252'],
    ['議事録.txt', 'utf8'],
    ['Zoë.txt'.normalize('NFD'), 'utf8'],
  ];
  const outcome = await outcomeOf(
    buildZip(written.map(([name, encoding]) => [iconv.encode(name, encoding), name])),
  );

  expect(Object.keys(outcome).sort()).toEqual(written.map(([name]) => name.normalize()).sort());
});

test.each([
  ['is damaged, cut short or not a ZIP', () => Buffer.from('Called to order.')],
  ['is damaged, cut short or not a ZIP', () => buildZip(many(3, 'Words')).subarray(0, -30)],
  ['holds no files', () => buildZip([['__MACOSX/._a.txt', 'Words']])],
  ['holds more than 2,000 files', () => buildZip(many(2001, 'Words', { method: 0 }))],
  [
    'would unpack to more than 4 GB',
    () => buildZip(many(90, randomBytes(180_000), { size: 50 * MB, offset: 0 })),
  ],
  ['claims to hold more than it has room for', () => buildZip(many(50, randomBytes(10_000), { offset: 0 }))],
])('a ZIP that %s is refused whole', async (why, make) => {
  expect(await outcomeOf(make())).toEqual({ 'minutes.zip': expect.stringContaining(`minutes.zip ${why}`) });
});
