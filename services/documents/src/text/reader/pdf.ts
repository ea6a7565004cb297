import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { TEXT_LIMITS } from '@cairn/contracts';
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { Unreadable, type Question } from './protocol';
import { recognise, SCAN_PIXELS } from './scans';

/** A scanner may stamp a few words on a page that is otherwise a picture. */
const FEWEST_LETTERS = 40;

const loadLibrary = () => import('pdfjs-dist/legacy/build/pdf.mjs');

async function open(path: string) {
  const folder = dirname(createRequire(__filename).resolve('pdfjs-dist/package.json'));
  return (await loadLibrary()).getDocument({
    data: new Uint8Array(await readFile(path)),
    cMapUrl: `${folder}/cmaps/`,
    standardFontDataUrl: `${folder}/standard_fonts/`,
    wasmUrl: `${folder}/wasm/`,
    isEvalSupported: false,
    verbosity: 0,
  });
}

async function textOf(page: PDFPageProxy) {
  const { items } = await page.getTextContent();
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  // A word that the end of a line has broken.
  return text.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '');
}

async function hasPicture(page: PDFPageProxy) {
  const { OPS } = await loadLibrary();
  const pictures = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
  return (await page.getOperatorList()).fnArray.some((operation) => pictures.includes(operation));
}

/** What pdf.js draws on under Node. Its types say only "Object". */
interface CanvasFactory {
  create(width: number, height: number): { canvas: { toBuffer(type: string): Buffer } };
}

async function pictureOf(pdf: PDFDocumentProxy, page: PDFPageProxy) {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.sqrt(SCAN_PIXELS / (width * height)) });
  const { canvas } = (pdf.canvasFactory as CanvasFactory).create(
    Math.ceil(viewport.width),
    Math.ceil(viewport.height),
  );
  await page.render({ canvas: canvas as never, viewport }).promise;
  return canvas.toBuffer('image/png');
}

export async function* readPdf({ path, canReadScans }: Question) {
  const task = await open(path);
  let scans = 0;
  try {
    const pdf = await task.promise.catch((error: Error) => {
      throw error.name === 'PasswordException' ? new Unreadable('encrypted') : error;
    });
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await pdf.getPage(number);
      const text = await textOf(page);
      const isScan = text.replace(/\s/g, '').length < FEWEST_LETTERS && (await hasPicture(page));
      if (isScan && (scans += 1) > TEXT_LIMITS.scannedPages && canReadScans)
        throw new Unreadable('too-large');
      yield !isScan ? text : canReadScans ? await recognise(await pictureOf(pdf, page)) : '';
      page.cleanup();
    }
    if (scans > 0 && !canReadScans) throw new Unreadable('scan');
  } finally {
    await task.destroy();
  }
}
