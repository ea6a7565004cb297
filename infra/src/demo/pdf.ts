import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

export function writePdf(title: string, paragraphs: string[]) {
  const pdf = new PDFDocument({ size: 'LETTER', margin: 72, info: { Title: title } });
  pdf.font('Times-Bold').fontSize(22).text(title).moveDown();
  pdf.font('Helvetica').fontSize(12);
  for (const paragraph of paragraphs) pdf.text(paragraph, { lineGap: 3 }).moveDown();
  pdf.fillColor('gray').text('A sample document. The association, its people and its figures are fictional.');
  pdf.end();
  return buffer(pdf);
}
