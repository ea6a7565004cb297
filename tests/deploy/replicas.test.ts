import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ownCluster } from '../harness/cluster';
import { newMachine } from '../harness/command';
import { addDocument, addProject } from '../harness/factories';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('a part that runs apart names every setting that it lacks', async () => {
  const { cairn } = await newMachine();
  const settings = { CONTENT_URL: 'http://127.0.0.1:1', REDIS_URL: 'redis://127.0.0.1:1' };
  expect(await cairn('serve content', settings).ended).toEqual({
    code: 1,
    output: expect.stringMatching(/^DATABASE_URL, SECRET, DOCUMENTS_URL and IDENTITY_URL must be set .*\n$/),
  });
  expect(await cairn('serve gateway', { CONTENT_URL: 'content:3000' }).ended).toEqual({
    code: 1,
    output: expect.stringMatching(/^CONTENT_URL must be an address such as .*\n$/),
  });
});

test('a download carries on from another replica when its own is killed', async () => {
  const cluster = await ownCluster({ counts: { documents: 2 } });
  const [first, second] = cluster.documents;
  // More than the sockets on the way can hold.
  const bytes = Buffer.from(Array.from({ length: 600_000 }, (_, line) => `${line}`.padEnd(79)).join('\n'));
  const { objectPath } = await addDocument(cluster, await addProject(cluster), {
    fileName: 'log.txt',
    bytes,
  });

  await second.stop();
  const download = await fetch(`${cluster.url}/documents/${objectPath}`);
  await second.start();
  await first.kill();

  expect(sha256(Buffer.from(await download.arrayBuffer()))).toBe(sha256(bytes));
});
