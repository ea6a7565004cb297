import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { request as forward } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  CreateBucketCommand,
  ListObjectVersionsCommand,
  PutBucketVersioningCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { listen, readConfig } from '@cairn/runtime';
import { allSchemas, makeArchive, ownFolder, restoreOver, verifyArchive } from '@cairn/tests/backups';
import { addDocument, addProject, realPdf, upload } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { ownStores } from '@cairn/tests/stores';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { openStorage } from './storage';
import { checkStorage } from './storage.check';

test('a bucket that stumbles is sent the whole file again, three times at most', async () => {
  const statuses = [500, 503, 200, 500, 500, 500, 200];
  const received = [];
  async function answer(request, response) {
    if (request.method !== 'PUT') return response.writeHead(404).end();
    received.push(await buffer(request));
    response.writeHead(statuses.shift()).end();
  }
  const bucket = await listen(answer, '127.0.0.1', 0);
  onTestFinished(() => bucket.close());
  const site = await ownSite({
    settings: {
      S3_BUCKET: 'cairn',
      S3_ENDPOINT: `http://127.0.0.1:${bucket.port}`,
      S3_ACCESS_KEY_ID: 'key',
      S3_SECRET_ACCESS_KEY: 'secret',
    },
  });
  const [project, pdf] = [await addProject(site), await realPdf()];

  for (const status of [200, 503])
    expect((await upload(site, project, 'map.pdf', pdf)).sent.status).toBe(status);
  expect(received).toEqual(Array(6).fill(pdf));
});

describe.skipIf(!inject('s3Settings'))('with a bucket of its own', () => {
  async function newBucket() {
    const settings = { ...inject('s3Settings'), S3_BUCKET: randomUUID(), DATA_DIR: await ownFolder() };
    const config = readConfig(settings);
    const client = new S3Client({ ...config.s3, forcePathStyle: true });
    const Bucket = settings.S3_BUCKET;
    await client.send(new CreateBucketCommand({ Bucket }));
    return { config, client, Bucket };
  }

  /** The same bucket through a proxy, which answers 403 as Amazon does whenever `isRefused` says so. */
  async function restrict(config, isRefused, code = 'AccessDenied') {
    function relay(request, response) {
      const { method, url, headers } = request;
      const onAnswer = (answer) => {
        if (!isRefused(request, answer))
          return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        answer.resume();
        response.writeHead(403).end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);
      };
      request.pipe(forward(config.s3.endpoint + url, { method, headers }, onAnswer));
    }
    const proxy = await listen(relay, '127.0.0.1', 0);
    onTestFinished(() => proxy.close());
    return { ...config, s3: { ...config.s3, endpoint: `http://127.0.0.1:${proxy.port}` } };
  }

  test('a key that may not list the bucket restores and backs up, and a wrong key is no lost file', async () => {
    const site = await ownSite();
    const pdf = await realPdf();
    const { objectPath } = await addDocument(site, await addProject(site), { bytes: pdf });
    const { config: bucket } = await newBucket();
    const { databaseUrl } = (await ownStores()).config;
    const config = await restrict({ ...bucket, databaseUrl }, (_, { statusCode }) => statusCode === 404);
    const storage = await openStorage(config);

    await restoreOver({ config }, await makeArchive(site));
    expect(await buffer(await storage.read(objectPath))).toEqual(pdf);
    const wrongKey = await restrict(config, () => true, 'InvalidAccessKeyId');
    await expect(makeArchive({ config: wrongKey })).rejects.toThrow('InvalidAccessKeyId');

    await storage.remove(objectPath);
    const { manifest } = await verifyArchive(await makeArchive({ config }), allSchemas);
    expect(manifest.lostFiles).toEqual([objectPath]);
  });

  test('a bucket that keeps versions loses those of a removed file, or the check names what it needs', async () => {
    const { config, client, Bucket } = await newBucket();
    await client.send(
      new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: 'Enabled' } }),
    );
    const storage = await openStorage(config);
    const path = join(config.dataDir, 'file');
    await writeFile(path, 'A name');
    for (const key of ['minutes', 'minutes', 'minutes-2'])
      await storage.put(key, { path, size: 6, mimeType: 'text/plain' });

    await storage.remove('minutes');
    const { Versions, DeleteMarkers = [] } = await client.send(new ListObjectVersionsCommand({ Bucket }));
    expect([...Versions, ...DeleteMarkers].map(({ Key }) => Key)).toEqual(['minutes-2']);
    expect((await checkStorage(config, storage)).cure ?? '').not.toContain('s3:');

    const limited = await restrict(config, ({ url }) => url.includes('versions'));
    expect(await checkStorage(limited, await openStorage(limited))).toMatchObject({
      state: 'warning',
      cure: expect.stringContaining('s3:ListBucketVersions and s3:DeleteObjectVersion'),
    });
  });
});
