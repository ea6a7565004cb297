import { expect, test } from 'vitest';
import { layOutMail } from './mail-layout';

const SITE = { name: 'Marmot Pass', url: 'https://example.org', accentColour: '#660033' };
const htmlOf = (...blocks) => layOutMail({ subject: 'Water <off>', blocks }, SITE).html;
const linksIn = (html) => [...html.matchAll(/href="(.*?)"/g)].map(([, address]) => address);

test('a resident can follow an address that the board typed, and the board is offered none from a stranger', () => {
  const text = 'See https://example.org/map?a=1&b=2. Or <b>"https://example.net"</b>';
  expect(linksIn(htmlOf({ words: text }))).toEqual([
    'https://example.org/map?a=1&amp;b=2',
    'https://example.net',
    SITE.url,
  ]);
  expect(linksIn(htmlOf(text, { quote: text }))).toEqual([SITE.url]);
});

test('nothing that anyone typed is markup, or ends an attribute', () => {
  const text = '"!<i>';
  const link = { label: text, url: text };
  const titled = [
    { title: text, words: text },
    { title: text, quote: text },
  ];
  const blocks = [{ heading: text }, { heading: text }, text, { note: text }, { link }, link, ...titled];
  const { html } = layOutMail({ subject: text, blocks, footer: blocks }, { ...SITE, name: text });
  expect(html).not.toMatch(/"!|<i>/);
});

test('every mail opens with one title, which is its subject unless it has its own', () => {
  const titlesIn = (html) => [...html.matchAll(/<h1.*?>(.*?)<\/h1>/g)].map(([, title]) => title);
  expect(titlesIn(htmlOf('Hello'))).toEqual(['Water &lt;off&gt;']);
  expect(titlesIn(htmlOf({ heading: 'News' }, { heading: 'Supper' }))).toEqual(['News']);
});
