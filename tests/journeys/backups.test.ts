import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addOldBackup } from '@cairn/tests/backups';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

test('a board member makes a backup, and sees it arrive', async () => {
  const page = await open(await ownSite(), { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin/backups');
  await press(page, 'Back Up Now');
  await see(page, 'The last backup was made less than an hour ago.');
  await page.getByRole('button', { name: 'Back Up Now' }).waitFor();
  expect(await page.getByRole('button', { name: /^Download/ }).count()).toBe(1);
});

test('a board member is warned of an old or failing backup, and downloads one with their password', async () => {
  const site = await ownSite({ settings: { NIGHTLY_BACKUP: 'on' } });
  await site.stopWorkers();
  const { backupDir } = site.config;
  const name = await addOldBackup(site, 3);
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/400/] });
  await visit(page, '/admin');
  await see(page, 'The last backup was made 3 days ago.');
  await follow(page, 'See Backups');
  await see(page, 'There should be one every night.');
  await expectAccessible(page);

  await press(page, /^Download/);
  const dialog = page.getByRole('dialog');
  await fillIn(dialog, { 'Current password': 'a guess' });
  await press(dialog, 'Download');
  await see(dialog, 'That is not your current password');
  await expectAccessible(page);
  await fillIn(dialog, { 'Current password': nora.password });
  const [download] = await Promise.all([page.waitForEvent('download'), press(dialog, 'Download')]);
  expect(download.suggestedFilename()).toBe(name);
  expect(await readFile(await download.path())).toEqual(await readFile(join(backupDir, name)));
  await dialog.waitFor({ state: 'detached' });

  await rm(backupDir, { recursive: true });
  await writeFile(backupDir, 'A file where the folder should be');
  await visit(page, '/admin');
  await see(page, 'The nightly backup is failing.');
  await follow(page, 'See Backups');
  await see(page, 'BACKUP_DIR could not be read');
  await expectAccessible(page);
});
