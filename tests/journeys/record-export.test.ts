import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ownFolder } from '@cairn/tests/backups';
import { expectAccessible, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addMeeting } from '@cairn/tests/meetings';
import { ownSite } from '@cairn/tests/site';
import { unzipSync } from 'fflate';
import { test } from 'vitest';

test('a board member exports the record, and reads the minutes from it with the site gone', async () => {
  const site = await ownSite();
  await addMeeting(site, { title: 'Spring meeting', content: 'The culvert is blocked.' });
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin/export');
  await press(page, 'Export the Public Record');
  await see(page, 'Ready to Download');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download the ZIP')]);

  const folder = await ownFolder();
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(await download.path())))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await site.stop();
  await follow(page, 'Meeting Notes');
  await follow(page, 'Spring meeting');
  await see(page, 'The culvert is blocked.');
  await expectAccessible(page);
});
