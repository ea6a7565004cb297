import { readFile } from 'node:fs/promises';
import { signInWith } from '@cairn/tests/accounts';
import { addProject, hoursFromNow, realPdf } from '@cairn/tests/factories';
import { runJob } from '@cairn/tests/jobs';
import { canvas, realJpeg } from '@cairn/tests/pictures';
import {
  addRequest,
  asking,
  getRequest,
  issueRequestToken,
  listRequests,
  newVisitor,
  sendAttachment,
} from '@cairn/tests/requests';
import { useSite } from '@cairn/tests/site';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';

const site = useSite({ settings: { TRUST_PROXY: '1' } });
const MEGABYTE = 2 ** 20;
const files = () => site.database('documents.files');
const pdfOf = (size) => Buffer.concat([Buffer.from('%PDF-1.7\n')], size);
const send = (fileName, bytes, client = newVisitor(site)) => sendAttachment(client, fileName, bytes);

beforeEach(() => files().update({ sender: null }));

/** Posts the request form as a browser with no script does. */
function postForm(fields, chosen) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const [name, bytes] of chosen) body.append('files', new Blob([bytes]), name);
  return newVisitor(site).send('POST', '/requests?kind=road-and-snow', { body });
}

test('a photo is drawn again without its location, and only its asker and the handlers get it', async () => {
  const located = await canvas()
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '47/1 25/1 0/1' } })
    .jpeg()
    .toBuffer();
  const { body: file } = await send('IMG_1.JPG', located);
  const address = `/api/attachments/${file.key}`;
  expect((await site.board.get(address)).status).toBe(404);
  const [own, other] = [await addRequest(site, { files: [file.key] }), await addRequest(site)];

  const seen = await site.visitor.get(`${address}?token=${await issueRequestToken(site, own)}`);
  expect([(await sharp(located).metadata()).exif, (await sharp(seen.bytes).metadata()).exif]).toEqual([
    expect.anything(),
    undefined,
  ]);
  expect((await site.board.get(address)).bytes).toEqual(seen.bytes);
  const refused = await Promise.all([
    site.visitor.get(address),
    site.visitor.get(`${address}?token=${await issueRequestToken(site, other)}`),
    (await signInWith(site, 'editor')).get(address),
    site.board.get(`/pictures/${file.key}`),
    site.board.get(`/documents/${file.key}`),
    newVisitor(site).post('/api/requests', asking({ files: [file.key] })),
    site.board.post(`/api/projects/${(await addProject(site)).id}/documents`, { objectPath: file.key }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 400, 400]);
});

test('the bytes decide the type, whatever the name says', async () => {
  const heic = await readFile(new URL('../../../../../tests/harness/upright.heic', import.meta.url));
  const outcome = async (name, bytes) => {
    const { status, body } = await send(name, bytes);
    return [status, body.fileName ?? body.message];
  };

  expect(await outcome('../plan.exe', await realPdf())).toEqual([201, 'plan.pdf']);
  expect(await outcome('image', await canvas().png().toBuffer())).toEqual([201, 'image.jpg']);
  expect(await outcome('Peña.HEIC', heic)).toEqual([201, 'Peña.jpg']);
  expect(await outcome('a.pdf', '<html><script>alert(1)</script>')).toEqual([
    415,
    'a.pdf is not a photo or a PDF',
  ]);
  expect(await outcome('a.jpg', '<svg xmlns="http://www.w3.org/2000/svg"/>')).toEqual([
    415,
    'a.jpg is not a photo or a PDF',
  ]);
  expect(await outcome('a.jpg', (await realJpeg()).subarray(0, 200))).toEqual([
    415,
    expect.stringContaining('damaged'),
  ]);
  expect(await outcome('ledger.csv', 'Lot,Owed')).toEqual([415, 'ledger.csv is not a photo or a PDF']);
  expect((await send('ledger.csv', 'Lot,Owed', site.board)).body.mimeType).toBe('text/csv');
  expect(await outcome('a.pdf', '')).toEqual([400, 'a.pdf is empty']);
  expect(await outcome('a.pdf', pdfOf(20 * MEGABYTE + 1))).toEqual([
    413,
    'a.pdf is too large. The limit is 20 MB',
  ]);
});

test('one address, and all visitors together, can store only so much in a day, even all at once', async () => {
  const visitor = newVisitor(site);
  const { body: first } = await send('a.pdf', pdfOf(1000), visitor);
  const pretend = (values) => files().where({ key: first.key }).update(values);
  const burst = async (next) =>
    (await Promise.all([1, 2, 3].map(() => send('b.pdf', pdfOf(1000), next()))))
      .map(({ status }) => status)
      .sort();

  await pretend({ size: 100 * MEGABYTE - 1500 });
  expect(await burst(() => visitor)).toEqual([201, 429, 429]);
  await pretend({ size: 500 * MEGABYTE - 2500 });
  expect(await burst(() => newVisitor(site))).toEqual([201, 429, 429]);
  const { text } = await postForm(asking({ text: 'Still typed' }), [['c.pdf', pdfOf(1000)]]);
  expect(text).toMatch(/taken all the files that it can for today.*Still typed<\/textarea>/s);
  expect((await send('d.pdf', pdfOf(1000), site.board)).status).toBe(201);
  await pretend({ issuedAt: hoursFromNow(-25) });
  expect((await send('e.pdf', pdfOf(1000), visitor)).status).toBe(201);
});

test('with no script, a refused file keeps the typing and the other files, and a second press makes no second request', async () => {
  const [fields, photo] = [asking({ text: 'Two of three' }), await realJpeg()];
  const refused = await postForm(fields, [
    ['Peña.jpg', photo],
    ['big.pdf', pdfOf(21 * MEGABYTE)],
    ['plan.pdf', await realPdf()],
  ]);
  expect(refused.status).toBe(400);
  expect(refused.text).toMatch(/big\.pdf is too large.*Two of three<\/textarea>/s);
  const kept = Object.fromEntries(
    [...refused.text.matchAll(/<input[^>]* name="(file:[\w-]+)"[^>]* value="(.*?)"/g)].map(
      ([, ...pair]) => pair,
    ),
  );
  expect(Object.values(kept)).toEqual(['Peña.jpg', 'plan.pdf']);

  const again = () =>
    postForm({ ...fields, ...kept }, [
      ['', ''],
      ['more.jpg', photo],
    ]);
  expect((await again()).headers.get('Location')).toBe((await again()).headers.get('Location'));
  const found = await listRequests(site, `search=${fields.email}`);
  expect(found).toHaveLength(1);
  expect((await getRequest(site, found[0])).messages[0].files.map(({ fileName }) => fileName)).toEqual([
    'Peña.jpg',
    'plan.pdf',
    'more.jpg',
  ]);
  expect((await postForm(fields, Array(6).fill(['a.jpg', photo]))).text).toContain(
    'You can add up to 5 files',
  );
});

test('a form that is cut short is refused, and what was never sent with a request goes after a day', async () => {
  const headers = { 'Content-Type': 'multipart/form-data; boundary=x' };
  const body = '--x\r\nContent-Disposition: form-data; name="files"; filename="a.pdf"\r\n\r\n%PDF-1.7';
  expect((await newVisitor(site).send('POST', '/requests?kind=water', { headers, body })).status).toBe(400);

  const [{ body: used }, { body: abandoned }] = [
    await send('a.pdf', pdfOf(99)),
    await send('b.pdf', pdfOf(99)),
  ];
  await addRequest(site, { files: [used.key] });
  await files().update({ issuedAt: hoursFromNow(-25) });
  expect(
    (await site.visitor.post('/api/requests', asking({ files: [abandoned.key] }))).body.fields,
  ).toHaveProperty('files');
  await runJob(site, 'files.sweep');
  expect(await files().whereIn('key', [used.key, abandoned.key]).pluck('key')).toEqual([used.key]);
});
