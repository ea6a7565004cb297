import { signInWith } from '@cairn/tests/accounts';
import { follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

test('the plow driver reports in two taps, and a resident reads it on the home page', async () => {
  const driver = { ...site, board: await signInWith(site, 'alerts') };
  const page = await open(driver, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin');
  await follow(page, 'Conditions');
  await page.getByRole('button', { name: /^Under way/ }).click();
  await see(page, 'Plowing updated');
  expect(await page.getByRole('button', { name: /^(Edit|Delete|Add a Line)/ }).count()).toBe(0);

  await page.getByRole('button', { name: /^Other Words\W+Roads/ }).click();
  await page.getByLabel('Report').fill('One lane at the dam');
  await press(page, 'Show This Now');
  await see(page, 'Roads updated');

  await visit(page, '/');
  await see(page, 'Roads: One lane at the dam');
  await see(page, 'Plowing: Under way');
});
