import { expectAccessible, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { realJpeg } from '@cairn/tests/pictures';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

test('a volunteer is told why a picture is refused, cannot save while one is on its way, and can remove it', async () => {
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/status of 415/] });
  const dialog = page.getByRole('dialog');
  const choose = (name, buffer) =>
    dialog.getByLabel('Profile image').setInputFiles({ name, mimeType: 'image/jpeg', buffer });
  const stored = async () => (await site.visitor.get('/api/board-members')).body;
  await visit(page, '/admin/board?dialog=new');
  await fillIn(dialog, { Name: 'Inés Brindle', Position: 'Treasurer' });

  await choose('heavy.jpg', Buffer.alloc(6_000_000));
  await see(dialog, 'heavy.jpg is too large. The limit is 5 MB');
  await choose('notes.jpg', Buffer.from('Bring gloves.'));
  await see(dialog, 'notes.jpg is not a picture');
  await see(page, 'Failed to process uploaded image');

  let letThrough;
  const weakSignal = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/api/admin/profile-images', (route) => weakSignal.then(() => route.continue()));
  await choose('ines.jpg', await realJpeg());
  await press(dialog, 'Add Board Member');
  await see(dialog, 'The picture is still uploading');
  await expectAccessible(page);
  expect(await stored()).toEqual([]);

  letThrough();
  await see(page, 'Profile image uploaded successfully');
  const preview = await dialog.locator('img').getAttribute('src');
  await press(dialog, 'Add Board Member');
  await see(page, 'Board member created successfully');
  expect(await stored()).toMatchObject([{ profileImageUrl: preview }]);

  await press(page, /^Edit ?: Inés/);
  await press(dialog, 'Remove Picture');
  await press(dialog, 'Update Board Member');
  await see(page, 'Board member updated successfully');
  expect(await stored()).toMatchObject([{ profileImageUrl: null }]);
  expect(await page.getByRole('main').locator('.avatar').innerText()).toBe('IB');
});
