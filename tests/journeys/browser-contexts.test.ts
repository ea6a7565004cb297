import { open, visit } from '@cairn/tests/browser';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

// Each round leaves something behind, which the next must not find.
test.each([
  [
    'a sign-in and a draft',
    (page) => page.evaluate(() => (localStorage.draft = sessionStorage.draft = 'Hi')),
  ],
  ['no signal', (page) => page.context().setOffline(true)],
  ['a stopped clock', (page) => page.clock.setFixedTime(0)],
  ['nothing', () => undefined],
])('a journey finds nothing of the one before it, and leaves %s', async (_, leave) => {
  const page = await open(site, { expected: [/ERR_INTERNET_DISCONNECTED/] });
  await visit(page, '/contact');
  expect(await page.context().cookies()).toEqual([]);
  const findTraces = () => [localStorage.draft, sessionStorage.draft, Date.now() === 0];
  expect(await page.evaluate(findTraces)).toEqual([undefined, undefined, false]);

  await page.context().addCookies([{ name: 'cairn', value: 'someone', url: site.url }]);
  await leave(page);
});
