import { addMember } from '@cairn/tests/board';
import { expectAccessible, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { realJpeg } from '@cairn/tests/pictures';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const namesOn = (page) => page.locator('.member h2').allInnerTexts();

test('a secretary introduces the board, puts it in order by keyboard, and retires a member', async () => {
  const site = await ownSite();
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/status of 400/] });
  await visit(page, '/admin/board');
  await press(page, 'Create First Board Member');
  await fillIn(page, {
    Name: 'Zora Finch',
    Position: 'President',
    'Term start': '2026-11-15',
    'Term end': '2025-11-15',
  });
  await page
    .getByLabel('Profile image')
    .setInputFiles({ name: 'zora.jpg', mimeType: 'image/jpeg', buffer: await realJpeg() });
  await see(page, 'Profile image uploaded successfully');
  await press(page, 'Add Board Member');
  await see(page, 'Term end cannot be before the term start');
  await expectAccessible(page);
  await fillIn(page, { 'Term end': '2029-11-15' });
  await press(page, 'Add Board Member');
  await see(page, 'Board member created successfully');

  for (const Name of ['Milo Reed', 'Ada Lark']) {
    await press(page, 'New Board Member');
    await fillIn(page, { Name, Position: 'Member at Large' });
    await press(page, 'Add Board Member');
    await see(page, 'Board member created successfully');
  }
  expect(await namesOn(page)).toEqual(['Zora Finch', 'Milo Reed', 'Ada Lark']);

  await page.getByRole('button', { name: /^Move down.*Zora/ }).focus();
  await page.keyboard.press('Enter');
  await see(page, 'Zora Finch moved down');
  await page.keyboard.press('Enter');
  await expect.poll(() => namesOn(page)).toEqual(['Milo Reed', 'Ada Lark', 'Zora Finch']);

  await press(page, /^Edit.*Milo/);
  await page.getByLabel('Active').uncheck();
  await press(page, 'Update Board Member');
  await see(page, 'Board member updated successfully');
  await see(page, 'Inactive');
  await expectAccessible(page);

  await press(page, /^Delete.*Ada/);
  await see(page, 'Are you sure you want to remove this board member?');
  await press(page, 'Remove Board Member');
  await see(page, 'Board member removed successfully');

  const resident = await open(site);
  await visit(resident, '/board');
  expect(await namesOn(resident)).toEqual(['Zora Finch']);
  await see(resident, 'Term: 2026–2029');
  await expect
    .poll(() => resident.locator('.member img').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  expect(await resident.locator('.member a').count()).toBe(0);
  await expectAccessible(resident);
});

test('a member who is changed and moved during an edit keeps both changes and their new place', async () => {
  const site = await ownSite();
  const { id } = await addMember(site);
  const page = await open(site, { isSignedIn: true, expected: [/status of 409/] });
  await visit(page, `/admin/board?dialog=edit&id=${id}`);
  await fillIn(page, { Bio: 'Keeps the books.' });
  await site.board.put(`/api/admin/board-members/${id}`, { phone: '555-0199', displayOrder: 7 });

  await press(page, 'Update Board Member');
  await see(page, 'Someone else changed this while you were editing it');
  await press(page, 'Update Board Member');
  await see(page, 'Board member updated successfully');
  expect((await site.board.get('/api/board-members')).body).toMatchObject([
    { bio: 'Keeps the books.', phone: '555-0199', displayOrder: 7 },
  ]);
});
