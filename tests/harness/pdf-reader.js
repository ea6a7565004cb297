import { parentPort } from 'node:worker_threads';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

async function extractText(data) {
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  let text = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    text += items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('');
  }
  await pdf.destroy();
  return text;
}

parentPort.on('message', ({ data, port }) =>
  extractText(data).then(
    (text) => port.postMessage({ text }),
    (error) => port.postMessage({ problem: error.message }),
  ),
);
