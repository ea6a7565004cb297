import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { ApiError, type PictureUse } from '@cairn/contracts';
import { fileTypeFromBuffer } from 'file-type';
import type { FileFacts } from '../files/files.store';
import { PICTURE_FORMATS } from './picture-formats';

const FORMATS = ['image/jpeg', 'image/png', 'image/apng', 'image/gif', 'image/webp'];
/** A baseline JPEG, as cameras write, is scaled while decoding. Other formats may be held whole in memory. */
const MAX_MEGAPIXELS = { plainJpeg: 110, other: 25 };
const DEADLINE_SECONDS = 20;

/** Only these formats reach the decoder, which would also draw SVG and much else. */
async function refuseOtherFormats(bytes: Buffer, fileName: string) {
  const { mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (FORMATS.includes(mime)) return;
  throw new ApiError(
    415,
    mime.startsWith('image/hei')
      ? `${fileName} is a HEIC photo, which the site cannot read. Export it as a JPEG, or take a screenshot of it, and upload that`
      : `${fileName} is not a picture that the site can use. Choose a JPEG, PNG, GIF or WebP file`,
  );
}

async function shrink(bytes: Buffer, fileName: string, use: PictureUse) {
  // The library is large, and most days nobody uploads a picture.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const damaged = (): never => {
    throw new ApiError(415, `${fileName} is damaged or incomplete. Save a new copy of it, and upload that`);
  };

  // Some phones write valid JPEGs that trigger a decoder warning.
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { width, height, format, isProgressive } = await picture.metadata().catch(damaged);
  const megapixels = MAX_MEGAPIXELS[format === 'jpeg' && !isProgressive ? 'plainJpeg' : 'other'];
  if (width * height > megapixels * 1e6) {
    throw new ApiError(413, `${fileName} is too large at ${width} × ${height} pixels. Upload a smaller copy`);
  }

  picture.timeout({ seconds: DEADLINE_SECONDS }).flatten({ background: 'white' });
  return PICTURE_FORMATS[use].draw(picture).catch(damaged);
}

/** Overwrites an upload with a small, upright copy that has no metadata, such as the GPS location. */
export async function preparePicture(path: string, fileName: string, use: PictureUse): Promise<FileFacts> {
  const original = await readFile(path);
  await refuseOtherFormats(original, fileName);
  const drawn = await shrink(original, fileName, use);
  await writeFile(path, drawn);
  return {
    size: drawn.length,
    mimeType: PICTURE_FORMATS[use].mimeType,
    sha256: createHash('sha256').update(drawn).digest('hex'),
  };
}
