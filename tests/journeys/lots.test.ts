import { fillIn, follow, open, press, see, visit } from '@cairn/tests/browser';
import { listLots } from '@cairn/tests/lots';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const ROSTER = 'Lot,Held by,Email\n1,Ira Vale,ira@example.org\n2,June Okoro,\n3,Eli Ross,';

test('the secretary imports a roster, corrects a column, records a sale and deletes lots', async () => {
  const site = await ownSite();
  const page = await open(site, { isSignedIn: true });
  const dialog = page.locator('dialog[open]');
  const menuEntry = page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: 'Lots' });
  await visit(page, '/admin/residents');
  await follow(page, 'keep a register of lots and their owners');
  expect(await menuEntry.count()).toBe(0);

  await press(page, 'Import a Roster');
  await dialog
    .getByLabel('Roster file')
    .setInputFiles({ name: 'lots.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
  await dialog.getByText('Check the columns').click();
  await dialog.getByLabel('Held by').selectOption('Name');
  await see(dialog, 'Owner: June Okoro');
  await press(dialog, 'Import 3 Lots');
  await menuEntry.waitFor();

  await follow(page, 'Lot 1');
  await press(page, 'Record a Sale');
  await fillIn(dialog, { Name: 'okoro' });
  await press(dialog, 'June Okoro, lot 2');
  await press(dialog, 'Record Sale');
  await see(page, 'Passed from Ira Vale to June Okoro');

  await press(page, /^Delete.*Lot 1$/);
  await press(dialog, 'Delete Lot');
  await page.getByLabel('Select lot 3').check();
  await press(page, /^Delete.*selected/);
  await press(dialog, 'Delete Lots');
  await see(page, 'Lots deleted successfully');
  expect(await listLots(site)).toMatchObject([{ number: '2', people: [{ name: 'June Okoro' }] }]);
});
