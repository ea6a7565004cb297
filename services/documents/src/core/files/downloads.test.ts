import { addDocument, addProject, realPdf } from '@cairn/tests/factories';
import { describeEachStorage, nora } from '@cairn/tests/site';
import contentDisposition from 'content-disposition';
import { beforeEach, expect, test } from 'vitest';

const pdf = await realPdf();

describeEachStorage((site) => {
  let project, documents;
  beforeEach(async () => {
    project = await addProject(site);
    documents = `/api/projects/${project.id}/documents`;
  });

  const add = (fields) => addDocument(site, project, { bytes: pdf, ...fields });
  const download = ({ objectPath }, headers) => site.visitor.get(`/documents/${objectPath}`, headers);
  const namesFor = async (client) =>
    (await client.get(documents)).body.map(({ originalName }) => originalName);

  test('two files of one name each come back with their own bytes', async () => {
    const revised = await realPdf('Revised map');
    const [first, second] = [await add(), await add({ bytes: revised })];

    expect((await download(first)).bytes).toEqual(pdf);
    expect((await download(second)).bytes).toEqual(revised);
  });

  test.each([
    ['Año nuevo – señales.pdf'],
    ['除雪計画 🏔.pdf'],
    ['خطة الطريق.pdf'],
    ['Lot #7; "final" + 10%20.pdf'],
    ['../2028\\dues.pdf', '.._2028_dues.pdf'],
  ])('%s is listed and saved under its name', async (fileName, savedAs = fileName) => {
    const header = (await download(await add({ fileName }))).headers.get('Content-Disposition');

    expect(await namesFor(site.visitor)).toEqual([fileName]);
    expect(header).toMatch(/^[ -~]+$/);
    expect(contentDisposition.parse(header).parameters.filename).toBe(savedAs);
  });

  test('a resident sees who uploaded a document, but not their email', async () => {
    const { uploaderEmail, hold, ...rest } = await add({ isPublic: false });

    expect(uploaderEmail).toBe(nora.email);
    expect((await site.visitor.get(documents)).body).toEqual([rest]);
  });

  test('a board-only document is not listed, counted, shown or given to a resident', async () => {
    await add({ fileName: 'open.pdf' });
    const bids = await add({ fileName: 'bids.pdf', visibility: 'board' });

    expect(await namesFor(site.board)).toEqual(['bids.pdf', 'open.pdf']);
    expect((await site.board.get(`/documents/${bids.objectPath}`)).bytes).toEqual(pdf);

    expect(await namesFor(site.visitor)).toEqual(['open.pdf']);
    expect((await site.visitor.get(`${documents}?limit=1`)).headers.get('X-Total-Count')).toBe('1');
    expect((await site.visitor.get(`/projects/${project.id}`)).text).not.toContain('bids.pdf');
    expect(await download(bids)).toMatchObject({ status: 404, body: { message: 'Document not found' } });
  });

  test.each([
    ['hidden', (address) => site.board.put(address, { visibility: 'board' })],
    ['deleted', (address) => site.board.delete(address)],
  ])('a document that is %s is gone at once, even for a resident who has had it', async (_, withdraw) => {
    const document = await add();
    const etag = (await download(document)).headers.get('ETag');
    await withdraw(`${documents}/${document.id}`);

    expect((await download(document, { 'If-None-Match': etag })).status).toBe(404);
    expect(await namesFor(site.visitor)).toEqual([]);
  });

  test('a browser that has the file is not sent it again', async () => {
    const document = await add();
    const { headers } = await download(document);

    expect(headers.get('Cache-Control')).toBe('private, no-cache');
    expect(await download(document, { 'If-None-Match': headers.get('ETag') })).toMatchObject({
      status: 304,
      text: '',
    });
  });

  test.each([
    ['bytes=10-19', 10, 19],
    ['bytes=100-', 100, pdf.length - 1],
    ['bytes=-5', pdf.length - 5, pdf.length - 1],
  ])('a broken download resumes with %s', async (Range, first, last) => {
    const { status, headers, bytes } = await download(await add(), { Range });

    expect([status, headers.get('Content-Range')]).toEqual([206, `bytes ${first}-${last}/${pdf.length}`]);
    expect(bytes).toEqual(pdf.subarray(first, last + 1));
  });

  test.each([
    [{ Range: 'bytes=0-9', 'If-Range': '"another"' }],
    [{ Range: 'bytes=0-1,50-51' }],
    [{ Range: 'pages' }],
  ])('the whole file answers %j', async (headers) => {
    expect(await download(await add(), headers)).toMatchObject({ status: 200, bytes: pdf });
  });

  test('a link checker learns the size of a document, or that there is none', async () => {
    const { status, headers } = await site.visitor.send('HEAD', `/documents/${(await add()).objectPath}`);

    expect([status, headers.get('Content-Length')]).toEqual([200, String(pdf.length)]);
    expect((await site.visitor.send('HEAD', '/documents/none')).status).toBe(404);
  });
});
