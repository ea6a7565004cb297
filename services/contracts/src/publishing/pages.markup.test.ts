import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, linkTargetOf, wordsOf } from './pages.markup';

test('headings, lists and paragraphs are read as people type and paste them', () => {
  const body =
    '##Dues\nPay by March.\nOr April.\n\n### Late\n• one\n\n-two\n * three\n3) go\n4. stop\n#1 rule\n\n-5 degrees';
  expect(
    blocksOf(body).map((block) => [block.type, block.items?.length, block.start].join(' ').trim()),
  ).toEqual(['heading', 'paragraph', 'subheading', 'bullets 3', 'steps 2 3', 'paragraph', 'paragraph']);
  expect(wordsOf(body)).toBe(
    'Dues\nPay by March.\nOr April.\nLate\none\ntwo\nthree\ngo\nstop\n#1 rule\n-5 degrees',
  );
});

test.each([
  ['https://example.org/a_(b)', 'https://example.org/a_(b)'],
  ['example.org/menu', 'https://example.org/menu'],
  ['example.org/dues.pdf', 'https://example.org/dues.pdf'],
  ['/documents?kind=form', '/documents?kind=form'],
  ['dues@example.org', 'mailto:dues@example.org'],
  ['mailto:dues@example.org', 'mailto:dues@example.org'],
  ['(509) 555-0117', 'tel:5095550117'],
  ['tel:911', 'tel:911'],
])('a link to %s leads to %s', (written, href) => {
  expect(blocksOf(`[here](${written})`)[0].spans).toEqual([{ text: 'here', href }]);
});

test.each([
  'javascript:alert(1)',
  'data:text/html,x',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  'https://bank@example.org',
  'dues.pdf',
  'Budget.2027.XLSX',
  '555-0164 555-0165',
])('%s is no link, and stays as it was typed', (written) => {
  expect(linkTargetOf(written)).toBeUndefined();
  expect(blocksOf(`[here](${written})`)[0].spans).toEqual([{ text: `[here](${written})` }]);
});

test('bare addresses become links, inside bold too, without the full stop', () => {
  expect(blocksOf('See www.example.org. **Ask a@example.org**')[0].spans).toEqual([
    { text: 'See ' },
    { text: 'www.example.org', href: 'https://www.example.org' },
    { text: '. ' },
    { text: 'Ask ', isBold: true },
    { text: 'a@example.org', href: 'mailto:a@example.org', isBold: true },
  ]);
});

test('whatever is typed, a link stays on the site or uses one of four schemes', () => {
  const pieces = fc.constantFrom(
    '/',
    '\\',
    ':',
    '@',
    '.',
    '\t',
    ' ',
    'a',
    '1',
    'javascript',
    'https://',
    'tel:',
    'mailto:',
  );
  const isAllowed = (written) => {
    const href = linkTargetOf(written);
    if (href?.startsWith('/')) return new URL(href, 'https://site.example').host === 'site.example';
    return href === undefined || /^(https?|mailto|tel):/.test(href);
  };
  fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 6 }), isAllowed), { seed: 7, numRuns: 3000 });
});
