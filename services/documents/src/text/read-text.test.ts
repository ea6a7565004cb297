import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createDeflate } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import * as runtime from '@cairn/runtime';
import { ownFolder } from '@cairn/tests/backups';
import { docxOf, odtOf, pdfOf, pictureOfWords, scanOf } from '@cairn/tests/papers';
import sharp from 'sharp';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { readText } from './read-text';

const PDF = 'application/pdf';
const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
const ODT = 'application/vnd.oasis.opendocument.text';

async function read(bytes, mimeType, reader = readText) {
  const path = join(await ownFolder(), 'file');
  await writeFile(path, await bytes);
  return reader(path, mimeType);
}

/** A page whose few stored bytes unpack to a gigabyte of spaces. */
async function pdfBomb() {
  const spaces = Buffer.alloc(2 ** 24, ' ');
  const packed = await buffer(Readable.from(Array(64).fill(spaces)).pipe(createDeflate({ level: 1 })));
  const head = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>> endobj
4 0 obj <</Length ${packed.length}/Filter/FlateDecode>> stream\n`;
  return Buffer.concat([
    Buffer.from(head),
    packed,
    Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>'),
  ]);
}

test('a PDF is read page by page, with accents, and with words that a line broke made whole', async () => {
  const pdf = pdfOf(['Café by the cul-\nvert', '', 'Third\npage'], { info: { Title: 'a\0b' } });
  expect(await read(pdf, PDF)).toEqual({ pages: ['Café by the culvert', '', 'Third page'] });
});

test('a PDF that only forbids changes is read', async () => {
  expect(await read(pdfOf(['Bylaws'], { ownerPassword: 'secret' }), PDF)).toEqual({ pages: ['Bylaws'] });
});

test('Word and OpenDocument files give the words that a reader sees, and none that were deleted', async () => {
  const docx = docxOf(
    '<w:p><w:r><w:t>Cul</w:t></w:r><w:r><w:t>vert &amp; Peña</w:t></w:r><w:del><w:delText>lien</w:delText></w:del></w:p><w:p><w:t>Next</w:t></w:p>',
  );
  const odt = odtOf(
    '<text:h>Dues</text:h><text:p>are<text:s/>due<office:annotation>private</office:annotation></text:p>',
  );
  expect([await read(docx, DOCX), await read(odt, ODT)]).toEqual([
    { pages: ['Culvert & Peña Next'] },
    { pages: ['Dues are due'] },
  ]);
});

test.each([
  ['UTF-8', Buffer.from('\uFEFFInés O’Dunne\0')],
  ['UTF-16', Buffer.from('\uFEFFInés O’Dunne', 'utf16le')],
  ['Windows text', Buffer.from('In\xe9s O\x92Dunne', 'latin1')],
])('plain text is read as %s', async (_, bytes) => {
  expect(await read(bytes, 'text/plain')).toEqual({ pages: ['Inés O’Dunne'] });
});

test('of an enormous text, the first part is kept', async () => {
  const { pages, isCutShort } = await read('snow '.repeat(400_000), 'text/plain');
  expect([isCutShort, new Set(pages.join(' ').split(' '))]).toEqual([true, new Set(['snow'])]);
  expect(pages.join('').length).toBeGreaterThan(1_400_000);
});

test.each([
  ['a PDF with a password', () => pdfOf(['Hidden'], { userPassword: 'secret' }), PDF, 'encrypted'],
  ['a Word file with a password', () => '', 'application/x-cfb', 'encrypted'],
  ['a damaged PDF', () => '%PDF-1.7\nnothing more', PDF, 'damaged'],
  ['half a Word file', () => docxOf('<w:p/>').subarray(0, 200), DOCX, 'damaged'],
  ['a blank PDF', () => pdfOf(['']), PDF, 'empty'],
  ['a PDF that unpacks to a gigabyte', pdfBomb, PDF, 'too-large'],
  ['a spreadsheet', () => '', 'application/vnd.ms-excel', 'unsupported'],
])('%s is named for what it is, and the next file is still read', async (_, make, mimeType, problem) => {
  expect(await read(make(), mimeType)).toEqual({ problem });
  expect(await read('Next', 'text/plain')).toEqual({ pages: ['Next'] });
});

test.runIf(inject('hasTesseract'))(
  'a scan and an upside-down photograph of a page are read by Tesseract',
  async () => {
    const words = 'The board voted to repair the culvert.';
    const found = { pages: [expect.stringContaining('voted to repair the culvert')] };
    expect(await read(scanOf(words), PDF)).toEqual(found);
    const page = await pictureOfWords(Array(6).fill(words).join('\n'));
    expect(await read(sharp(page).rotate(180).toBuffer(), 'image/png')).toEqual(found);
  },
);

test('with no Tesseract, a scan is said to be one', async () => {
  vi.stubEnv('PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.resetModules();
  // The runtime stays as it is, since its metrics can be registered only once.
  vi.doMock('@cairn/runtime', () => runtime);
  const fresh = await import('./read-text');
  expect(await read(scanOf('Minutes'), PDF, fresh.readText)).toEqual({ problem: 'scan' });
});
