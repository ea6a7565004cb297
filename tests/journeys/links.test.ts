import { expectAccessible, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addLink } from '@cairn/tests/links';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

test('a volunteer adds, corrects and deletes local links, and a resident without JavaScript reads them', async () => {
  const resident = await open(site, { javaScriptEnabled: false, viewport: PHONE });
  await resident.goto('/local-links');
  await see(resident, 'No local links yet');
  await see(resident, 'Send your suggestion to the board.');

  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  const dialog = page.getByRole('dialog');
  await visit(page, '/admin/local-links');
  await press(page, 'Create First Link');
  await fillIn(dialog, { Name: 'Fire <District>', 'Web address': 'ask at the store', Phone: '555-0111' });
  await press(dialog, 'Add Link');
  await see(dialog, 'Web address must');
  await see(dialog, 'Category is required');
  await expectAccessible(page);
  await fillIn(dialog, { 'Web address': ' www.example.org/fire ' });
  await dialog.getByLabel('Category').selectOption('Emergency Services');
  await press(dialog, 'Add Link');
  await see(page, 'Link created successfully');

  await addLink(site);
  await addLink(site, { name: 'Closed Inn', category: 'lodging' });
  await site.board.put('/api/admin/settings', { email: 'hello@example.org' });
  await press(page, /^Edit ?: Fire/);
  await fillIn(dialog, { Description: 'Burn permits.' });
  await press(dialog, 'Update Link');
  await see(page, 'Link updated successfully');
  await press(page, /^Delete ?: Closed Inn/);
  await press(dialog, 'Delete Link');
  await see(page, 'Link deleted successfully');
  await expectAccessible(page);

  await resident.reload();
  const main = resident.getByRole('main');
  expect(await main.locator('h2').allInnerTexts()).toEqual(['Emergency Services', 'Dining']);
  const link = main.getByRole('link', { name: 'Fire <District>' });
  expect(await link.getAttribute('href')).toBe('https://www.example.org/fire');
  expect(await link.getAttribute('target')).toBe('_blank');
  await see(main, 'Burn permits.');
  await see(main, 'Send your suggestion to hello@example.org.');
  await visit(page, '/local-links');
});
