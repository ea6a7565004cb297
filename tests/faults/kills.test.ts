import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gatherCrowd } from './crowd';
import { ageLeftovers, cutOffSender, midSend, midUpload, midWrite } from './moments';
import { startApart, startTogether, useSite } from './sites';
import { expectPromisesKept } from './verdict';

/** Kills with a mail, an upload and a write all under way, and then starts every process again. */
async function killEverything(site, kill) {
  const crowd = await gatherCrowd(site);
  const finishUpload = await midUpload(crowd);
  const answer = await midSend(crowd, 'mail');
  const unlock = await midWrite(crowd);
  await cutOffSender(crowd, kill);
  await Promise.all([answer(), unlock(), finishUpload()]);
  await ageLeftovers(site);

  await expectPromisesKept(crowd, () => Promise.all(site.all.map((replica) => replica.start())));
}

describe('with the parts apart, nothing is lost to kill -9 of', () => {
  const site = useSite(startApart, { counts: { gateway: 2 } });

  test('a worker whose mail has arrived, which then comes twice with one Message-ID', async () => {
    const crowd = await gatherCrowd(site);
    const answer = await midSend(crowd, 'mail');
    const { subject } = site.mail.received.at(-1);
    await cutOffSender(crowd, site.workers[0].kill);
    answer();

    await expectPromisesKept(crowd, site.workers[0].start);
    expect(site.mail.received.filter((mail) => mail.subject === subject)).toHaveLength(2);
  });

  test('a worker that has only named the recipient', async () => {
    const crowd = await gatherCrowd(site);
    const answer = await midSend(crowd, 'recipient');
    await cutOffSender(crowd, site.workers[0].kill);
    answer();

    await expectPromisesKept(crowd, site.workers[0].start);
  });

  test('content in the middle of a write', async () => {
    const crowd = await gatherCrowd(site);
    const unlock = await midWrite(crowd);
    await site.content[0].kill();
    await unlock();
    await expect.poll(() => crowd.ledger.savedCopies).toBeGreaterThan(0);
    await crowd.triesEverything();

    await expectPromisesKept(crowd, site.content[0].start);
  });

  test('documents in the middle of an upload', async () => {
    const crowd = await gatherCrowd(site);
    const finishUpload = await midUpload(crowd);
    await site.documents[0].kill();
    expect((await finishUpload()).status).toBe(503);
    expect(await crowd.triesEverything()).toEqual(['download', 'upload']);
    await ageLeftovers(site);

    await expectPromisesKept(crowd, site.documents[0].start);
  });

  test('a gateway in the middle of an upload', async () => {
    const crowd = await gatherCrowd(site);
    const finishUpload = await midUpload(crowd);
    await site.gateway[0].kill();
    expect((await finishUpload()).status).toBe(0);
    await crowd.triesEverything();

    await expectPromisesKept(crowd, site.gateway[0].start);
  });

  test('every part', () => killEverything(site, () => Promise.all(site.all.map((part) => part.kill()))));
});

describe('with the site in one process, nothing is lost to kill -9 of', () => {
  const site = useSite(startTogether);

  test('that process', () => killEverything(site, site.cairn.kill));

  test('that process, its Postgres and its Redis', async () => {
    const pidOf = async (name) => Number.parseInt(await readFile(join(site.dataDir, `${name}.pid`), 'utf8'));
    const servers = [await pidOf('postgres'), await pidOf('redis')];
    await killEverything(site, () => {
      // Frozen first, or it would start its servers again.
      site.cairn.freeze();
      for (const pid of servers) process.kill(pid, 'SIGKILL');
      return site.cairn.kill();
    });
  });
});
