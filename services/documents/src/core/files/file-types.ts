import { open } from 'node:fs/promises';
import { ApiError, findDocumentExtension, type DocumentExtension } from '@cairn/contracts';
import { decodeUnicode } from '@cairn/runtime/decode-text';
import { fileTypeFromFile } from 'file-type';

const HEAD_BYTES = 8192;
const PICTURES = ['jpg', 'png', 'gif', 'bmp'];

/** The detected types allowed for each extension. Programs do save these under each other's extensions. */
const ALLOWED_TYPES: Record<DocumentExtension, string[]> = {
  pdf: ['pdf'],
  doc: ['cfb', 'rtf', 'docx'],
  // A password turns an Office file into a compound file ('cfb').
  docx: ['docx', 'cfb'],
  xls: ['cfb', 'xlsx'],
  xlsx: ['xlsx', 'cfb'],
  ppt: ['cfb', 'pptx'],
  pptx: ['pptx', 'cfb'],
  txt: ['text', 'svg'],
  csv: ['text'],
  rtf: ['rtf'],
  odt: ['odt'],
  ods: ['ods'],
  odp: ['odp'],
  jpg: PICTURES,
  jpeg: PICTURES,
  png: PICTURES,
  gif: PICTURES,
  bmp: PICTURES,
  svg: ['svg'],
  zip: ['zip', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp'],
  rar: ['rar'],
  '7z': ['7z'],
};

/** For files detected only as a compound file or as text, the extension gives the type. */
const TYPE_BY_EXTENSION: Partial<Record<DocumentExtension, string>> = {
  doc: 'application/msword',
  xls: 'application/vnd.ms-excel',
  ppt: 'application/vnd.ms-powerpoint',
  txt: 'text/plain',
  csv: 'text/csv',
  svg: 'image/svg+xml',
};

async function readHead(path: string) {
  const file = await open(path);
  const { buffer, bytesRead } = await file
    .read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0)
    .finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

export async function identify(path: string): Promise<{ ext: string; mime?: string } | undefined> {
  const text = decodeUnicode(await readHead(path));
  // Some scanners put blank bytes before the header, and PDF readers allow that.
  if (/^[\s\0]{0,1024}%PDF-\d/.test(text)) return { ext: 'pdf', mime: 'application/pdf' };
  if (text.startsWith('{\\rtf')) return { ext: 'rtf', mime: 'application/rtf' };
  // Text comes before signatures, or a list that begins "BMW" would pass for a bitmap.
  // eslint-disable-next-line no-control-regex
  if (!/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text)) {
    const isDrawing = /<svg[\s>]/.test(text) && !/<html[\s>]/i.test(text);
    return { ext: isDrawing ? 'svg' : 'text' };
  }
  return fileTypeFromFile(path).catch(() => undefined);
}

/** The type of an upload, read from its bytes. Refuses one that is not what its name says. */
export async function readMimeType(path: string, fileName: string) {
  const extension = findDocumentExtension(fileName);
  const found = await identify(path);
  if (!extension || !found || !ALLOWED_TYPES[extension].includes(found.ext)) {
    throw new ApiError(
      415,
      `${fileName} is not really a .${extension} file. Open it, save it again in that format, and upload the new copy`,
    );
  }
  return (
    (found.ext === 'cfb' ? undefined : found.mime) ?? TYPE_BY_EXTENSION[extension] ?? 'application/x-cfb'
  );
}
