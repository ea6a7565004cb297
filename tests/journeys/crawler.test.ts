import { follow, open, see, visit } from '@cairn/tests/browser';
import { addAnnouncement, addEvent, addProject, hoursFromNow } from '@cairn/tests/factories';
import { addMeeting } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();

const NAME = 'Larch & <Pine> Association';
const TITLE = 'Ice ]]> <b>ahead</b> &amp; 🧊';
let notice, meeting, project, weekly, single;

beforeAll(async () => {
  await site.board.put('/api/admin/settings', { name: NAME });
  notice = await addAnnouncement(site, {
    title: `\u0007${TITLE}\uFFFF`,
    content: 'Go slowly.\u001B\n<img src=x>\n\nThank you.',
  });
  await addAnnouncement(site, { title: 'Draft', isPublished: false });
  await addAnnouncement(site, { title: 'Scheduled', publishedAt: hoursFromNow(5) });
  await addAnnouncement(site, { title: 'Over', publishedAt: hoursFromNow(-5), expiresAt: hoursFromNow(-1) });
  await site.board.delete(`/api/admin/announcements/${(await addAnnouncement(site)).id}`);
  await site.board.delete(`/api/admin/projects/${(await addProject(site)).id}`);
  await addMeeting(site, { visibility: 'board' });
  meeting = await addMeeting(site);
  project = await addProject(site);
  weekly = await addEvent(site, { isRecurring: true, recurrencePattern: 'weekly', recurrenceCount: 100 });
  single = await addEvent(site, { eventDate: hoursFromNow(-24 * 900) });
});

const canonicalOf = async (path) =>
  /rel="canonical" href="(.*?)"/.exec((await site.visitor.get(path)).text)?.[1];

/** The text of each element that matches, as the browser's own strict XML parser reads it. */
function readXml(page, xml, selector) {
  return page.evaluate(
    ([xml, selector]) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml');
      const problem = parsed.querySelector('parsererror');
      if (problem) throw new Error(problem.textContent);
      return [...parsed.querySelectorAll(selector)].map(({ textContent }) => textContent);
    },
    [xml, selector],
  );
}

test('a feed reader gets only what is public, and what was typed stays text', async () => {
  const { text, headers } = await site.board.get('/announcements.atom');
  expect(headers.get('Content-Type')).toBe('application/atom+xml; charset=utf-8');
  const page = await open(site);
  expect(await readXml(page, text, 'feed > title')).toEqual([`${NAME}: Announcements`]);
  expect(await readXml(page, text, 'entry > id')).toEqual([`urn:uuid:${notice.id}`]);

  const [title, content] = await readXml(page, text, 'entry > title, entry > content');
  await page.setContent(`<h1>${title}</h1>${content}`);
  expect(await page.locator('h1, p').allInnerTexts()).toEqual([
    TITLE,
    'Go slowly.\n<img src=x>',
    'Thank you.',
  ]);
});

test('a search engine finds each public page, at its canonical address, and nothing hidden', async () => {
  const addresses = await readXml(await open(site), (await site.board.get('/sitemap.xml')).text, 'loc');
  const idsUnder = (list) => addresses.flatMap((address) => address.split(`${list}/`).slice(1));
  expect(idsUnder('/announcements')).toEqual([notice.id]);
  expect(idsUnder('/projects')).toEqual([project.id]);
  expect(idsUnder('/meeting-notes')).toEqual([meeting.id]);
  const nearest = (await site.visitor.get(`/api/events?seriesId=${weekly.seriesId}&limit=12`)).body;
  expect(idsUnder('/calendar').sort()).toEqual([single, ...nearest].map(({ id }) => id).sort());

  const linked = (await site.visitor.get('/')).text.matchAll(/<a [^>]*href="(\/[\w-]*)"/g);
  const pages = [...linked]
    .map(([, path]) => site.url + path)
    .filter((url) => !/\/(login|search|status)$/.test(url));
  expect(addresses).toEqual(expect.arrayContaining(pages));
  for (const address of addresses) {
    expect(await canonicalOf(address)).toBe(address);
  }
});

test.each([
  ['/projects/', '/projects'],
  ['/announcements?page=1&ref=newsletter', '/announcements'],
  ['/calendar?dialog=day&id=2027-03-09&month=2027-03', '/calendar?month=2027-03'],
])('%s is known as %s', async (path, canonical) => {
  expect(await canonicalOf(path)).toBe(site.url + canonical);
});

test.each(['/login', '/logout', '/setup?token=secret', '/admin', '/nowhere', '/projects/none'])(
  '%s is kept out of search results',
  async (path) => {
    const { text } = await (path === '/login' ? site.visitor : site.board).get(path);
    expect(text).toContain('<meta name="robots" content="noindex"/>');
    expect(text).not.toContain('rel="canonical"');
  },
);

test('a shared link has a preview, which does not follow the reader to the next page', async () => {
  const page = await open(site);
  await visit(page, `/projects/${project.id}`);
  const preview = () =>
    page.locator('meta[property]').evaluateAll((tags) => {
      return Object.fromEntries(tags.map((tag) => [tag.getAttribute('property'), tag.content]));
    });
  const tags = await preview();
  expect(tags).toMatchObject({
    'og:url': page.url(),
    'og:site_name': NAME,
    'og:title': project.title,
    'og:description': project.summary,
  });
  expect((await site.visitor.get(tags['og:image'])).headers.get('Content-Type')).toBe('image/png');

  await follow(page, 'Local Links');
  await see(page, 'No local links yet');
  expect(await preview()).toEqual({});
});
