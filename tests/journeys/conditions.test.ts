import { signInWith } from '@cairn/tests/accounts';
import { follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

async function report(index, value) {
  const { id } = (await site.board.get('/api/admin/conditions')).body[index];
  await site.board.put(`/api/admin/conditions/${id}/report`, { value });
}

test('the plow driver reports in two taps, and a resident reads it on the home page', async () => {
  const driver = { ...site, board: await signInWith(site, 'alerts') };
  const page = await open(driver, { isSignedIn: true, viewport: PHONE, expected: [/ERR_FAILED/] });
  await visit(page, '/admin');
  await follow(page, 'Conditions');
  const countLines = (link) => {
    const range = document.createRange();
    range.selectNode(link.lastChild);
    return range.getClientRects().length;
  };
  expect(await page.getByRole('link', { name: 'Conditions', exact: true }).evaluate(countLines)).toBe(1);
  await page.getByRole('button', { name: /^Under way/ }).click();
  await see(page, 'Plowing updated');
  expect(await page.getByRole('button', { name: /^(Edit|Delete|Add a Line)/ }).count()).toBe(0);

  await page.getByRole('button', { name: /^Other Words\W+Roads/ }).click();
  await page.getByLabel('Report').fill('One lane at the dam');
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('**/report', loseAnswer, { times: 1 });
  await press(page, 'Show This Now');
  await see(page, 'Failed to update Roads');
  await page.locator('.card b', { hasText: 'One lane at the dam' }).waitFor();
  await report(0, 'Icy');
  await press(page, 'Show This Now');
  await see(page, 'Roads updated');

  await visit(page, '/');
  await see(page, 'Roads: One lane at the dam');
  await see(page, 'Plowing: Under way');
});

test('a report is no conflict for someone who is editing its line, and Take Down says what it did', async () => {
  const page = await open(site, { isSignedIn: true });
  await visit(page, '/admin/conditions');
  await press(page, /^Edit\W+Water/);
  await page.getByLabel('Hours until out of date').fill('48');
  await report(2, 'Boil it');
  await press(page, 'Save Line');
  await see(page, 'Line saved');
  await press(page, /^Take Down\W+Water/);
  await see(page, 'Water taken down');
});

test('an open home page follows the reports, and marks them as old when it is cut off', async () => {
  await report(3, 'Low');
  const page = await open(site, { expected: [/ERR_FAILED/] });
  await page.clock.install();
  await visit(page, '/');
  const line = page.locator('.conditions p', { hasText: 'Fire danger' });
  const readAfter = (time) => () => page.clock.fastForward(time).then(() => line.textContent());
  await report(3, 'Extreme');
  await expect.poll(readAfter(30_000)).toMatch(/Extreme\s+as of/);
  await page.route('**/api/conditions', (route) => route.abort());
  await expect.poll(readAfter(4 * 24 * 3_600_000)).toMatch(/Extreme Out of date/);
});
