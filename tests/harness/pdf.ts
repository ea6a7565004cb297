import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** What a reader could copy out of a PDF. */
export async function textOfPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  let text = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    text += items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('');
  }
  await pdf.destroy();
  return text;
}
