import { expect, test } from 'vitest';
import { findDocumentExtension, formatFileSize } from './files.terms';

test.each([
  [0, '0 B'],
  [1023, '1023 B'],
  [1024, '1 KB'],
  [1536, '1.5 KB'],
  [1_048_575, '1 MB'],
  [52_428_800, '50 MB'],
  [2 ** 41, '2048 GB'],
])('a file of %i bytes is listed as %s', (bytes, shown) => {
  expect(formatFileSize(bytes)).toBe(shown);
});

test.each([
  ['SURVEY.PDF', 'pdf'],
  ['bylaws.v2.docx', 'docx'],
  ['survey.pdf.exe', undefined],
  ['pdf', undefined],
])('the kind of %s is told by its last ending', (name, extension) => {
  expect(findDocumentExtension(name)).toBe(extension);
});
