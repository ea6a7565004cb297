import { parentPort } from 'node:worker_threads';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

async function extractText(data) {
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const pages = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    pages.push(items);
  }
  await pdf.destroy();
  return pages;
}

parentPort.on('message', ({ data, port }) =>
  extractText(data).then(
    (pages) => port.postMessage({ pages }),
    (error) => port.postMessage({ problem: error.message }),
  ),
);
