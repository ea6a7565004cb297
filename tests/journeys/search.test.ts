import {
  expectAccessible,
  fillIn,
  follow,
  hydrated,
  open,
  PHONE,
  press,
  see,
  visit,
} from '@cairn/tests/browser';
import { addAnnouncement, addProject, addUpdate } from '@cairn/tests/factories';
import { addMeeting } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();

beforeAll(async () => {
  await addMeeting(site, {
    title: 'Spring meeting',
    content: 'The <b>sewer</b> & the septic tank.',
    meetingDate: '1999-04-06',
  });
  await addAnnouncement(site, { title: 'Sewer work' });
});

test('a resident searches from the top bar, sees the words marked, and opens a result', async () => {
  const page = await open(site);
  await visit(page, '/');
  await page.getByRole('searchbox', { name: 'Search the site' }).fill('sewers');
  await press(page, 'Find');

  await see(page, '2 results');
  await see(page, 'The <b>sewer</b> & the septic tank.');
  expect(await page.locator('mark').allTextContents()).toEqual(['Sewer', 'sewer', 'septic']);
  await expectAccessible(page);
  await follow(page, 'Spring meeting');
  await page.getByRole('heading', { level: 1, name: 'Spring meeting' }).waitFor();
});

test('the page says where the results with every word end', async () => {
  const { text } = await site.visitor.get('/search?q=sewer+work');
  expect(text).toMatch(
    /<h2><a [^>]+><mark>Sewer<\/mark> <mark>work<.*The rest have only some of your words.*Does not have: work/s,
  );
  expect((await site.visitor.get('/search?q=sewer')).text).not.toContain('The rest have');
});

test('a resident picks a suggestion by keyboard, and it opens at its place on a long page', async () => {
  const project = await addProject(site, { description: 'A long story.\n'.repeat(80) });
  await addUpdate(site, project, { title: 'Gravel delivered' });
  const page = await open(site);
  await visit(page, '/');
  await page.getByRole('banner').getByLabel('Search the site').pressSequentially('grav');
  await page.getByRole('list', { name: 'Suggestions' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');

  await page.waitForURL(/#update-/);
  await hydrated(page);
  const { y } = await page.getByRole('heading', { name: 'Gravel delivered' }).boundingBox();
  expect([y > 0, y < page.viewportSize().height]).toEqual([true, true]);
});

test('a question finds nothing until the board sees it and adds a synonym', async () => {
  const page = await open(site, { isSignedIn: true });
  await visit(page, '/search?q=drainpipe');
  await page.getByRole('link', { name: 'Ask the Board' }).waitFor();
  await visit(page, '/admin/search');
  await fillIn(page, { 'Words that mean the same': 'drainpipe, sewer' });
  await press(page, 'Save Synonyms');
  await see(page, 'Synonyms saved');
  await follow(page, 'drainpipe');
  await see(page, '2 results');
});

test.each([true, false])(
  'on a phone, a search is narrowed to a year (script: %s)',
  async (javaScriptEnabled) => {
    const page = await open(site, { viewport: PHONE, javaScriptEnabled });
    await (javaScriptEnabled ? visit(page, '/') : page.goto('/'));
    await follow(page, 'Search');
    await page.locator('input:focus').fill('sewer');
    await press(page, 'Search');
    await page.getByText('Narrow by kind or year').click();
    await page.getByLabel('Year').fill('1999');
    await press(page, 'Narrow');

    await see(page, '1 result');
    expect(await page.locator('.results h2').allTextContents()).toEqual(['Spring meeting']);
  },
);
