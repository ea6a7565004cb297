import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { ApiError } from '@cairn/contracts';
import { fileTypeFromBuffer } from 'file-type';
import type { FileFacts } from '../files/files.store';
import { convertHeic } from '../text/read-text';
import { PICTURE_FORMATS, type PictureFormat } from './picture-formats';

const FORMATS = ['image/jpeg', 'image/png', 'image/apng', 'image/gif', 'image/webp'];
/** A baseline JPEG, as cameras write, is scaled while decoding. Other formats may be held whole in memory. */
const MAX_MEGAPIXELS = { plainJpeg: 110, other: 25 };
const DEADLINE_SECONDS = 20;

const damaged = (fileName: string) =>
  new ApiError(415, `${fileName} is damaged or incomplete. Save a new copy of it, and upload that`);

/** Only these formats reach the decoder, which would also draw SVG and much else. */
async function readPicture(path: string, fileName: string) {
  const bytes = await readFile(path);
  const { mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (FORMATS.includes(mime)) return bytes;
  if (!mime.startsWith('image/hei')) {
    throw new ApiError(
      415,
      `${fileName} is not a picture that the site can use. Choose a JPEG, PNG, GIF, WebP or HEIC file`,
    );
  }
  const problem = await convertHeic(path);
  if (problem === 'too-large')
    throw new ApiError(413, `${fileName} has too many pixels. Upload a smaller copy`);
  if (problem) throw damaged(fileName);
  return readFile(path);
}

async function shrink(bytes: Buffer, fileName: string, use: PictureFormat) {
  // The library is large, and most days nobody uploads a picture.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const refuse = (): never => {
    throw damaged(fileName);
  };

  // Some phones write valid JPEGs that trigger a decoder warning.
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height, format, isProgressive } = await picture.metadata().catch(refuse);
  const megapixels = MAX_MEGAPIXELS[format === 'jpeg' && !isProgressive ? 'plainJpeg' : 'other'];
  if (width * height > megapixels * 1e6) {
    throw new ApiError(413, `${fileName} is too large at ${width} × ${height} pixels. Upload a smaller copy`);
  }

  picture.timeout({ seconds: DEADLINE_SECONDS }).flatten({ background: 'white' });
  const drawn = await PICTURE_FORMATS[use].draw(picture).catch(refuse);
  return { drawn, ...(await sharp(drawn).metadata()) };
}

/** Overwrites an upload with a small, upright copy that has no metadata, such as the GPS location. */
export async function preparePicture(
  path: string,
  fileName: string,
  use: PictureFormat,
): Promise<Required<FileFacts>> {
  const { drawn, width, height } = await shrink(await readPicture(path, fileName), fileName, use);
  await writeFile(path, drawn);
  return {
    size: drawn.length,
    width,
    height,
    mimeType: PICTURE_FORMATS[use].mimeType,
    sha256: createHash('sha256').update(drawn).digest('hex'),
  };
}
