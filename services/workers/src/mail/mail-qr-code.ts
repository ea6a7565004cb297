import { QR_CODE_CID, type Mail } from '@cairn/runtime';
import { encode } from 'uqr';

const PIXELS_A_SQUARE = 10;

/** The picture travels inside the mail, so it shows with remote images blocked, and in a hall with no signal. */
export async function drawQrCodes({ blocks }: Mail) {
  const block = blocks.find((one) => typeof one === 'object' && 'qrCode' in one);
  if (!block) return [];
  const { default: sharp } = await import('sharp');
  // Scanners need four blank squares around the code.
  const { size, data } = encode(block.qrCode, { ecc: 'M', border: 4 });
  const pixels = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  const content = await sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .resize({ width: size * PIXELS_A_SQUARE, kernel: 'nearest' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
  return [{ cid: QR_CODE_CID, filename: 'qr-code.png', content, contentType: 'image/png' }];
}
