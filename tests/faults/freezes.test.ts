import { expect, test } from 'vitest';
import { gatherCrowd } from './crowd';
import { midDownload, midUpload, midWrite } from './moments';
import { startApart, useSite } from './sites';
import { expectPromisesKept } from './verdict';

const site = useSite(startApart, { counts: { content: 2 } });

test('while content is frozen, residents read saved copies', async () => {
  const crowd = await gatherCrowd(site);
  for (const replica of site.content) replica.freeze();
  await expect.poll(() => crowd.ledger.savedCopies).toBeGreaterThan(0);

  await expectPromisesKept(crowd, () => site.content.forEach((replica) => replica.resume()));
});

test('while documents is frozen, an upload and a download that are under way end', async () => {
  const crowd = await gatherCrowd(site);
  const [finishDownload, finishUpload] = [await midDownload(crowd), await midUpload(crowd)];
  site.documents[0].freeze();
  expect(await Promise.all([finishDownload(), finishUpload()])).toMatchObject([0, { status: 503 }]);

  await expectPromisesKept(crowd, site.documents[0].resume);
});

test('while identity is frozen, the board is asked to wait', async () => {
  const crowd = await gatherCrowd(site);
  site.identity[0].freeze();
  const home = await crowd.ledger.waitFor('The home page, signed in', site.board.get('/'));
  expect(home.status).toBe(200);
  await expect.poll(() => [...crowd.ledger.refusals]).toEqual([expect.stringMatching(/^503 /)]);

  await expectPromisesKept(crowd, site.identity[0].resume);
});

test('a replica that freezes for good in the middle of a write gives up its locks to the other', async () => {
  const crowd = await gatherCrowd(site);
  const [victim, other] = site.content;
  await other.kill();
  const unlock = await midWrite(crowd);
  victim.freeze();
  await unlock();

  await expectPromisesKept(crowd, other.start);
});
