import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { addProject, hoursFromNow, realPdf, upload } from '@cairn/tests/factories';
import { describeEachStorage, nora } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const LIMIT = 52_428_800;
const pdf = await realPdf();

describeEachStorage((site) => {
  let project, documents;
  beforeEach(async () => {
    project = await addProject(site);
    documents = `/api/projects/${project.id}/documents`;
  });

  const askForAddress = (fields) =>
    site.board.post(`${documents}/upload-url`, { fileName: 'plan.pdf', ...fields });
  const newAddress = async (fields) => (await askForAddress(fields)).body;
  const send = (uploadURL, body) => site.visitor.send('PUT', uploadURL, { body });
  const record = (objectPath, fields) => site.board.post(documents, { objectPath, ...fields });
  const download = async (key) => (await site.visitor.get(`/documents/${key}`)).bytes;
  const halfReceived = () => readdir(join(site.config.dataDir, 'incoming')).catch(() => []);
  const age = (key, hours) =>
    site
      .database('documents.files')
      .where({ key })
      .update({ issuedAt: hoursFromNow(-hours) });

  async function expectNothingKept(objectPath) {
    expect(await record(objectPath)).toMatchObject({
      status: 400,
      body: { message: 'No file has arrived at that upload address' },
    });
    await expect.poll(halfReceived).toEqual([]);
  }

  test('a document’s size and type come from its bytes, and its uploader from the sign-in', async () => {
    const { objectPath } = await upload(site, project, 'plan.pdf', pdf);
    const { status, body } = await record(objectPath, {
      fileSize: 1,
      mimeType: 'text/html',
      uploaderName: 'Ida',
    });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      objectPath,
      originalName: 'plan.pdf',
      fileSize: pdf.length,
      mimeType: 'application/pdf',
      category: 'general',
      visibility: 'public',
      uploaderName: 'Nora',
      uploaderEmail: nora.email,
    });
  });

  test.each([
    ['the whole upload address', (address) => address.href],
    ['the address without its query', (address) => address.origin + address.pathname],
    ['the path of the address', (address) => address.pathname],
  ])('a document may be recorded by %s, and answers with the bare key', async (_, partOf) => {
    const { uploadURL, objectPath } = await upload(site, project, 'plan.pdf', pdf);

    expect((await record(partOf(new URL(uploadURL)))).body.objectPath).toBe(objectPath);
  });

  test('a file of exactly the limit is kept whole', async () => {
    const bytes = Buffer.concat([pdf], LIMIT);
    const { uploadURL, objectPath } = await newAddress({ fileSize: LIMIT });
    await send(uploadURL, bytes);

    expect((await record(objectPath)).body.fileSize).toBe(LIMIT);
    expect((await download(objectPath)).equals(bytes)).toBe(true);
  });

  test.each([
    ['too large', { fileSize: LIMIT + 1 }, 413, 'plan.pdf is too large. The limit is 50 MB'],
    ['a program', { fileName: 'plan.exe' }, 415, 'plan.exe is not a kind of file that the site accepts'],
    ['a web page', { fileName: 'plan.html' }, 415, 'plan.html is not a kind of file that the site accepts'],
  ])('no address is given for a file that is %s', async (_, fields, status, message) => {
    expect(await askForAddress(fields)).toMatchObject({
      status,
      body: { message: expect.stringContaining(message) },
    });
  });

  test.each([
    ['declares its length', (bytes) => bytes],
    ['comes in chunks', (bytes) => Readable.from([bytes])],
  ])('one byte over the limit is refused when the upload %s', async (_, bodyOf) => {
    const { uploadURL, objectPath } = await newAddress({ fileSize: 10 });

    expect(await send(uploadURL, bodyOf(Buffer.concat([pdf], LIMIT + 1)))).toMatchObject({
      status: 413,
      body: { message: 'plan.pdf is too large. The limit is 50 MB' },
    });
    await expectNothingKept(objectPath);
  });

  test('an empty file is refused', async () => {
    const { sent, objectPath } = await upload(site, project, 'plan.pdf', Buffer.alloc(0));

    expect(sent).toMatchObject({ status: 400, body: { message: 'plan.pdf is empty' } });
    await expectNothingKept(objectPath);
  });

  test('an address to which nothing was sent makes no document', async () => {
    await expectNothingKept((await newAddress()).objectPath);
    expect((await site.board.get(documents)).body).toEqual([]);
  });

  test('an upload that breaks off leaves nothing, and can be sent again', async () => {
    const { uploadURL, objectPath } = await newAddress();
    const sending = request(uploadURL, { method: 'PUT', headers: { 'Content-Length': pdf.length } });
    sending.on('error', () => undefined).write(pdf.subarray(0, 100));
    await expect.poll(halfReceived).toHaveLength(1);
    sending.destroy();

    await expectNothingKept(objectPath);
    expect((await send(uploadURL, pdf)).status).toBe(200);
  });

  test('a used address cannot change the file, or make a second document', async () => {
    const { uploadURL, objectPath } = await upload(site, project, 'plan.pdf', pdf);
    await record(objectPath);

    expect((await send(uploadURL, await realPdf('Another'))).status).toBe(409);
    expect((await record(objectPath)).status).toBe(409);
    expect(await download(objectPath)).toEqual(pdf);
  });

  test('of two files sent to one address at once, the one that is accepted is the one kept', async () => {
    const { uploadURL, objectPath } = await newAddress();
    const files = [pdf, await realPdf('A rival with a longer title')];
    const statuses = (await Promise.all(files.map((file) => send(uploadURL, file)))).map(
      ({ status }) => status,
    );
    await record(objectPath);

    expect(statuses.toSorted()).toEqual([200, 409]);
    expect(await download(objectPath)).toEqual(files[statuses.indexOf(200)]);
  });

  test('an address works only with its own token', async () => {
    const [mine, other] = [await newAddress(), await newAddress()];
    const { search } = new URL(other.uploadURL);

    for (const query of ['', '?token=guess', search]) {
      expect((await send(`/api/uploads/${mine.objectPath}${query}`, pdf)).status).toBe(403);
    }
    const twice = `/api/uploads/${mine.objectPath}?token=a&token=b`;
    expect((await send(twice, pdf)).status).toBe(400);
    await expectNothingKept(mine.objectPath);
  });

  test('an address expires after an hour, and an unrecorded upload after half a day', async () => {
    const [unsent, unrecorded] = [await newAddress(), await upload(site, project, 'plan.pdf', pdf)];
    await age(unsent.objectPath, 1.1);
    await age(unrecorded.objectPath, 12.1);

    expect(await send(unsent.uploadURL, pdf)).toMatchObject({
      status: 403,
      body: { message: 'This upload address has expired. Please upload the file again' },
    });
    expect((await record(unrecorded.objectPath)).body.message).toBe(
      'That upload has expired. Please upload the file again',
    );
  });

  test('a document cannot be given a name of another kind than its file', async () => {
    const { objectPath } = await upload(site, project, 'plan.pdf', pdf);

    expect((await record(objectPath, { originalName: 'plan.html' })).body.fields).toEqual({
      originalName: 'Original name must end in .pdf, like the uploaded file',
    });
  });
});
