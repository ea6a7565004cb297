import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { newSite } from './running-site.js';
import { shown, measureTime } from './timing.js';

const [FILES, PAGES] = [200, 6];
const REVIEW = '/api/admin/minutes-import';
const PARAGRAPH =
  'The road committee reported on grading, the culvert at the second bend and the cost of gravel. ';

async function buildMinutes(number) {
  const day = new Date(Date.UTC(2005, number, 12));
  const date = day.toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
  const pdf = new PDFDocument().text(`Board Meeting\n${date}\n\n`);
  for (let page = 1; page <= PAGES; page += 1) (page > 1 ? pdf.addPage() : pdf).text(PARAGRAPH.repeat(30));
  pdf.end();
  return { fileName: `Minutes ${date}.pdf`, body: await buffer(pdf) };
}

/** As the import page does it. A file's text is stored before its line is ready. */
export async function* minutesFigures() {
  const files = await Promise.all(Array.from({ length: FILES }, (_, number) => buildMinutes(number)));
  const site = await newSite();
  await site.start();
  try {
    const cookie = await site.signIn();
    const ask = async (path, json) => JSON.parse((await site.send(path, { cookie, json })).text);

    async function bringIn() {
      for (const { fileName, body } of files) {
        const { uploadURL, objectPath } = await ask('/api/admin/meeting-notes/upload-url', { fileName });
        await site.send(uploadURL.slice(uploadURL.indexOf('/api/')), { method: 'PUT', body });
        await site.send(`${REVIEW}/files`, { cookie, json: { objectPath }, status: 204 });
      }
      while ((await ask(REVIEW)).some(({ status }) => status === 'waiting')) await sleep(500);
      while ((await ask(REVIEW, { approval: 'approved', visibility: 'public' })).remaining > 0);
    }

    const time = await measureTime(bringIn);
    // A file whose text could not be read would have been held back from visitors.
    const { headers } = await site.send('/api/meeting-notes?limit=1');
    assert.equal(headers.get('X-Total-Count'), String(FILES));
    yield ['Uploading, reading and importing 200 PDFs of 6 pages', shown(time)];
  } finally {
    await site.remove();
  }
}
