import { signInDevice } from '@cairn/tests/accounts';
import { allJobsDone } from '@cairn/tests/jobs';
import { textOfPdf } from '@cairn/tests/pdf';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { secretary } from '../demo/association.demo';
import { fillDemo } from '../demo/fill';

/** Every page and file that links lead to from the sitemap, with its text. */
async function crawl({ visitor, url }) {
  const texts = {};
  const paths = new Set(['/sitemap.xml', '/status']);
  for (const path of paths) {
    const { headers, text, bytes } = await visitor.get(path);
    texts[path] = headers.get('Content-Type') === 'application/pdf' ? await textOfPdf(bytes) : text;
    for (const [, link] of text.replaceAll(url, '').matchAll(/(?:<loc>|<a [^>]*href=")(\/[^"<?#]*)/g))
      paths.add(link);
  }
  return texts;
}

test('the demo shows visitors no email or phone of a board member, an account or a resident', async () => {
  const site = await ownSite({ hasAccount: false, settings: { MAIL_RATE: '0' } });
  const marit = { email: secretary.email, password: 'a password for the demo' };
  await fillDemo(site, marit.password);
  await allJobsDone(site);
  const board = await signInDevice(site, marit);
  const details = [];
  for (const list of ['board-members', 'admin/users', 'admin/invitations', 'admin/subscribers'])
    details.push(...(await board.get(`/api/${list}`)).body.flatMap(({ email, phone }) => [email, phone]));
  expect(details).toContain('teodor@example.org');

  const texts = await crawl(site);
  expect(Object.values(texts).join()).toContain('A payment plan costs nothing');
  const leaks = Object.entries(texts).flatMap(([path, text]) =>
    details.filter((detail) => detail && text.includes(detail)).map((detail) => `${path}: ${detail}`),
  );
  expect([...new Set(leaks)]).toEqual([]);
}, 300_000);
