import sharp from 'sharp';

const FOREST = '#1f4d36';

/**
 * @param {Buffer} svg
 * @param {number} size
 */
const draw = (svg, size) => sharp(svg).resize(size, size).png({ palette: true });

/**
 * Phones and social sites round or crop the corners themselves, so these fill their square.
 * @param {number} size
 */
const filled = (size) => (/** @type {Buffer} */ svg) =>
  draw(svg, size).flatten({ background: FOREST }).toBuffer();

/**
 * An .ico file that holds one PNG.
 * @param {Buffer} svg
 */
async function favicon(svg) {
  const size = 48;
  const png = await draw(svg, size).toBuffer();
  const header = Buffer.alloc(22);
  header.set([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0]);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

/**
 * Android may crop to a circle four fifths as wide, so the stones keep inside that.
 * @param {Buffer} svg
 */
const maskable = (svg) =>
  draw(svg, 384)
    .flatten({ background: FOREST })
    .extend({ top: 64, right: 64, bottom: 64, left: 64, background: FOREST })
    .toBuffer();

/** @param {number} size */
const rounded = (size) => (/** @type {Buffer} */ svg) => draw(svg, size).toBuffer();

const from = 'src/icon.svg';

/** Patterns for the copy plugin. Every icon is drawn from the one SVG. */
export const ICONS = [
  { from },
  { from, to: 'favicon.ico', transform: favicon },
  { from, to: 'apple-touch-icon.png', transform: filled(180) },
  { from, to: 'icon-192.png', transform: rounded(192) },
  { from, to: 'icon-512.png', transform: rounded(512) },
  { from, to: 'icon-maskable.png', transform: maskable },
  { from, to: 'share.png', transform: filled(600) },
];
