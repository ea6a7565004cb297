import { LOGO_SIDE, type PictureUse } from '@cairn/contracts';
import type { Sharp } from 'sharp';

/** Large enough for an avatar on any screen, and small enough for a weak signal. */
const PORTRAIT_SIDE = 480;
const LOGO_MARGIN = 12;
const HERO = { width: 1440, height: 720, fit: 'cover', maxBytes: 100_000 } as const;
/** Never cropped, and tall enough that a flyer can still be read. */
const PHOTO = { width: 1200, height: 1600, fit: 'inside', maxBytes: 200_000 } as const;
/** A resident's photo may be of a site plan, whose small print must stay readable. */
const ATTACHMENT = { width: 2000, height: 2000, fit: 'inside', maxBytes: 600_000 } as const;

export type PictureFormat = PictureUse | 'attachment';

const portrait = (picture: Sharp) =>
  picture
    .resize(PORTRAIT_SIDE, PORTRAIT_SIDE, { fit: 'inside', withoutEnlargement: true })
    .jpeg({ mozjpeg: true })
    .toBuffer();

/** On a white background, so that it is visible in dark mode and works as an icon. */
const logo = (picture: Sharp) =>
  picture
    .resize(LOGO_SIDE - 2 * LOGO_MARGIN, LOGO_SIDE - 2 * LOGO_MARGIN, { fit: 'contain', background: 'white' })
    .extend({
      top: LOGO_MARGIN,
      right: LOGO_MARGIN,
      bottom: LOGO_MARGIN,
      left: LOGO_MARGIN,
      background: 'white',
    })
    .png({ palette: true, dither: 0 })
    .toBuffer();

/** Lowers the quality, then the size, until the photograph fits in `maxBytes`. */
const fitting = ({ width, height, fit, maxBytes }: typeof HERO | typeof PHOTO | typeof ATTACHMENT) =>
  async function (picture: Sharp) {
    const draw = (scale: number, quality: number) =>
      picture
        .clone()
        .resize(width * scale, height * scale, { fit, withoutEnlargement: true })
        .jpeg({ mozjpeg: true, quality })
        .toBuffer();
    for (const [scale, quality] of [
      [1, 65],
      [1, 45],
      [0.75, 45],
    ] as const) {
      const jpeg = await draw(scale, quality);
      if (jpeg.length <= maxBytes) return jpeg;
    }
    return draw(0.5, 40);
  };

export const PICTURE_FORMATS: Record<
  PictureFormat,
  { mimeType: string; draw: (picture: Sharp) => Promise<Buffer> }
> = {
  portrait: { mimeType: 'image/jpeg', draw: portrait },
  logo: { mimeType: 'image/png', draw: logo },
  hero: { mimeType: 'image/jpeg', draw: fitting(HERO) },
  photo: { mimeType: 'image/jpeg', draw: fitting(PHOTO) },
  attachment: { mimeType: 'image/jpeg', draw: fitting(ATTACHMENT) },
};
