import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { gatherCrowd } from './crowd';
import { midUpload } from './moments';
import { startTogether, useSite } from './sites';
import { expectPromisesKept } from './verdict';

const site = useSite(startTogether);

/** The kernel then cuts each file short, as a full disk does. It binds root too, and needs no privilege. */
const limitFileSize = (bytes) =>
  promisify(execFile)('prlimit', ['--pid', String(site.cairn.pid()), `--fsize=${bytes}:`]);

test('when the disk fills under an upload, the board is told so and nothing is half stored', async () => {
  const crowd = await gatherCrowd(site);
  const finishUpload = await midUpload(crowd);
  await limitFileSize(50_000);
  onTestFinished(() => limitFileSize('unlimited'));
  expect(await finishUpload()).toMatchObject({
    status: 503,
    body: {
      message: 'map.pdf was not saved, because the site has no room left. Please tell whoever runs the site',
    },
  });
  // These are sent whole before they are refused, so their connections are used again.
  for (const size of [500_000, 1_000_000, 2_000_000, 3_000_000]) {
    const { uploadURL, bytes: body } = await crowd.beginUpload(size);
    const { status } = await crowd.ledger.waitFor('An upload', site.board.send('PUT', uploadURL, { body }));
    expect(status).toBe(503);
  }
  expect(await crowd.triesEverything()).toEqual(['upload']);

  await expectPromisesKept(crowd, () => limitFileSize('unlimited'));
});

test('when the disk refuses writes, the board is told so and all else goes on', async () => {
  const crowd = await gatherCrowd(site);
  // Permissions do not stop root, but nobody can write beneath a plain file.
  const incoming = join(site.dataDir, 'incoming');
  const block = () => rm(incoming, { recursive: true, force: true }).then(() => writeFile(incoming, ''));
  await expect.poll(block).toBeUndefined();
  expect(await crowd.triesEverything()).toEqual(['upload']);
  expect(crowd.ledger.refusals).toContain(
    '503 map.pdf was not saved, because the site cannot write to its disk. Please tell whoever runs the site',
  );

  await expectPromisesKept(crowd, () => rm(incoming));
});
