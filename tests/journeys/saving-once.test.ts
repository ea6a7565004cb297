import { expect, test } from 'vitest';
import { fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addRequest, getRequest } from '@cairn/tests/requests';
import { useSite } from '@cairn/tests/site';
import { addSubscriber } from '@cairn/tests/subscribers';

const site = useSite();

const LINKS = '/api/admin/local-links';
const closed = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });
const linksTo = async (host) =>
  (await site.board.get('/api/local-links')).body.filter(({ url }) => url.includes(host));

async function typeLink(name, host) {
  const page = await open(site, { isSignedIn: true, expected: [/ERR_FAILED/, /409/] });
  await visit(page, '/admin/local-links?dialog=new');
  await fillIn(page, { Name: name, 'Web address': host });
  await page.getByLabel('Category').selectOption({ index: 1 });
  return page;
}

async function loseAnswer(page, button, path) {
  await page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, button);
  await see(page.getByRole('dialog'), 'The site could not be reached');
}

test('two presses in one instant make one record', async () => {
  const page = await typeLink('Bakery', 'bakery.example.org');
  await page.getByRole('button', { name: 'Add Link' }).evaluate((button) => (button.click(), button.click()));
  await closed(page);

  expect(await linksTo('bakery')).toHaveLength(1);
});

test('after a lost answer and a reload, the form says that the first try was saved', async () => {
  const page = await typeLink('Dairy', 'dairy.example.org');
  await loseAnswer(page, 'Add Link', LINKS);
  await page.reload();
  await press(page, 'Add Link');

  await see(page, 'Your first try went through');
  expect(await linksTo('dairy')).toHaveLength(1);
});

test('so does a reply, though its first try changed the request that it answers', async () => {
  const request = await addRequest(site);
  const page = await open(site, { isSignedIn: true, expected: [/ERR_FAILED/] });
  await visit(page, `/admin/requests/${request.id}`);
  await page.getByRole('textbox', { name: 'Reply' }).fill('On our way.');
  await page.route('**/replies', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Send Reply');
  await see(page.locator('#reply'), 'The site could not be reached');
  await page.reload();
  await press(page, 'Send Reply');

  await see(page, 'Your first try went through');
  expect((await getRequest(site, request)).messages.filter(({ type }) => type === 'reply')).toHaveLength(1);
});

test('an hour later the same words may be meant again, so the form asks', async () => {
  const page = await typeLink('Sawmill', 'sawmill.example.org');
  await loseAnswer(page, 'Add Link', LINKS);
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await press(page, 'Add Link');
  await see(page, 'An earlier try was already saved, as “Sawmill”');
  expect(await linksTo('sawmill')).toHaveLength(1);

  await press(page, 'Save as a New One');
  await closed(page);
  expect(await linksTo('sawmill')).toHaveLength(2);
});

test('an edit whose answer was lost is not taken for someone else’s', async () => {
  const page = await typeLink('Quarry', 'quarry.example.org');
  await press(page, 'Add Link');
  await closed(page);
  const [{ id }] = await linksTo('quarry');
  await press(page, /^Edit.*Quarry/);
  await fillIn(page, { Name: 'Quary Road' });
  await loseAnswer(page, 'Update Link', `${LINKS}/${id}`);
  await fillIn(page, { Name: 'Quarry Road' });
  await press(page, 'Update Link');
  await closed(page);

  expect(await linksTo('quarry')).toMatchObject([{ name: 'Quarry Road' }]);
});

test('when two members change one list of checkboxes, the second sees both choices', async () => {
  await site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek', 'Meadow'] });
  const { id } = await addSubscriber(site, { name: 'Edna Moss' });
  const page = await open(site, { isSignedIn: true, expected: [/409/] });
  await visit(page, '/admin/residents');
  await press(page, /^Edit.*Edna Moss/);
  await page.getByLabel('Creek').check();
  await site.board.put(`/api/admin/subscribers/${id}`, { neighbourhoods: ['Ridge', 'Meadow'] });
  await page.getByRole('dialog').locator('[type=submit]').click();

  await see(page, 'Someone else saved: Ridge, Meadow');
  expect(await page.getByLabel('Creek').isChecked()).toBe(true);
  expect((await site.database('content.subscribers').where({ id }).first()).neighbourhoods).toEqual([
    'Ridge',
    'Meadow',
  ]);
});

test('giving up after a lost answer does not claim that nothing was saved', async () => {
  const page = await typeLink('Forge', 'forge.example.org');
  await loseAnswer(page, 'Add Link', LINKS);
  await press(page, 'Cancel');
  await see(page, 'An earlier try may have been saved');
});

test('on a phone, tapping the same spot again corrects an alert, and next week’s is a new one', async () => {
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/ERR_FAILED/, /409/] });
  const titles = async () => (await site.board.get('/api/admin/alerts')).body.map(({ title }) => title);
  await visit(page, '/admin/alerts');
  await press(page, 'Fire');
  await loseAnswer(page, 'Post Alert', '/api/admin/announcements');
  await fillIn(page, { Headline: 'Fire on the ridge' });
  const { x, y, width, height } = await page.getByRole('button', { name: 'Post Alert' }).boundingBox();
  await press(page, 'Post Alert');
  await see(page, 'Correct the Saved One');
  await page.mouse.click(x + width / 2, y + height / 2);
  await closed(page);
  expect(await titles()).toEqual(['Fire on the ridge']);

  await press(page, 'Fire');
  await loseAnswer(page, 'Post Alert', '/api/admin/announcements');
  await press(page, 'Cancel');
  await closed(page);
  await page.clock.setFixedTime(Date.now() + 7 * 86_400_000);
  await press(page, 'Fire');
  await press(page, 'Post Alert');
  await closed(page);
  expect(await titles()).toHaveLength(3);
});
