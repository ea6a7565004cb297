import { buffer } from 'node:stream/consumers';
import { listen } from '@cairn/runtime';
import { addProject, realPdf, upload } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { expect, onTestFinished, test } from 'vitest';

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
