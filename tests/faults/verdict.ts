import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { onDatabase, spooled } from './moments';

const RECOVERY_MS = 30_000;

const listCopies = ({ mail }, subject) => mail.received.filter((copy) => copy.subject === subject);

async function expectRecovery({ site, ledger, failingSince }, mendedAt) {
  const accepted = [...ledger.messages];
  const amiss = () => [...failingSince(mendedAt), ...accepted.filter((one) => !listCopies(site, one).length)];
  const timeout = Math.max(1, mendedAt + RECOVERY_MS - performance.now());
  await expect.poll(amiss, { timeout, message: 'still failing or undelivered after 30 s' }).toEqual([]);
}

async function expectWritesKept({ site: { board }, project, ledger }) {
  const titles = new Set((await board.get('/api/admin/announcements')).body.map(({ title }) => title));
  const lost = ledger.announcements.filter((title) => !titles.has(title));
  expect(lost, 'acknowledged announcements that are gone').toEqual([]);
  // An edit whose answer was lost may have been saved as well.
  const { description } = (await board.get(`/api/projects/${project.id}`)).body;
  expect(description.length, 'the last acknowledged edit').toBeGreaterThanOrEqual(ledger.edition);
}

async function expectMessagesDelivered({ site, ledger }) {
  // While a job is unfinished, another copy may yet come.
  const unfinished = `select type, "lastError" from runtime.outbox where "finishedAt" is null`;
  await expect.poll(() => onDatabase(site, unfinished), { interval: 250 }).toEqual([]);
  const inbox = (await site.board.get('/api/admin/messages')).body;

  for (const subject of ledger.messages) {
    const ids = listCopies(site, subject).map(({ messageId }) => messageId);
    const allowed = ledger.mayComeTwice.has(subject) ? [1, 2] : [1];
    expect(ids.length, 'copies of an accepted message').toBeOneOf(allowed);
    expect(new Set(ids).size, 'Message-IDs among its copies').toBe(1);
    expect(inbox.find((message) => message.subject === subject)).toMatchObject({ delivery: 'sent' });
  }
}

/** Tries to publish even the uploads that failed. Each must turn out whole, or not there at all. */
async function expectFilesWhole({ site, project, ledger }) {
  const onDisk = await readdir(join(site.dataDir, 'files')).catch(() => []);
  for (const { objectPath, bytes, isStored, isRecorded } of ledger.uploads) {
    if (!isRecorded) await site.board.post(`/api/projects/${project.id}/documents`, { objectPath });
    const download = await site.board.get(`/documents/${objectPath}`);
    const found = download.status === 200 && download.bytes.equals(bytes) ? 'whole' : download.status;
    expect(found, 'an upload').toBeOneOf(isStored ? ['whole'] : ['whole', 404]);

    for (const name of onDisk.filter((name) => name.startsWith(objectPath))) {
      const kept = await readFile(join(site.dataDir, 'files', name));
      expect(kept.equals(bytes), `files/${name} is whole`).toBe(true);
    }
  }
  await expect.poll(() => spooled(site), { message: 'leftovers of uploads' }).toEqual([]);
}

/** Ends a fault with `mend`, and holds the site to every promise. The 30 s include whatever `mend` restarts. */
export async function expectPromisesKept(crowd, mend = () => undefined) {
  const mendedAt = performance.now();
  await mend();
  await expectRecovery(crowd, mendedAt);
  await crowd.leave();

  const { site, ledger } = crowd;
  expect(ledger.broken, ledger.broken.join('; ')).toEqual([]);
  const living = site.gateway.map((gateway) => gateway.pid());
  const lostPages = ledger.lostPages.filter(({ pid }) => living.includes(pid));
  expect(lostPages, 'pages that a living gateway had served').toEqual([]);
  await expectWritesKept(crowd);
  await expectMessagesDelivered(crowd);
  await expectFilesWhole(crowd);
}
