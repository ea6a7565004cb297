import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Unreadable, type Question } from './protocol';

/** About a letter page at 300 dots an inch, which also bounds Tesseract's memory. */
export const SCAN_PIXELS = 8_000_000;

/** Mode 1 turns a page that was fed in upside down. At the 72 dots that a PNG claims, crooked lines are dropped. */
const OPTIONS = ['--psm', '1', '--dpi', '300'];

export async function recognise(picture: Buffer | string) {
  const { default: sharp } = await import('sharp');
  const side = Math.round(Math.sqrt(SCAN_PIXELS * 1.3));
  const page = sharp(picture).rotate().resize(side, side, { fit: 'inside', withoutEnlargement: true });
  // pdf.js enlarges a scan without smoothing it, and Tesseract misreads jagged letters.
  const png = await page
    .flatten({ background: 'white' })
    .greyscale()
    .blur(0.8)
    .png({ compressionLevel: 1 })
    .toBuffer();
  // Its threads only slow each other down on a small server.
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
  const running = promisify(execFile)('tesseract', ['stdin', 'stdout', ...OPTIONS], { env });
  running.child.stdin?.on('error', () => undefined).end(png);
  return (await running).stdout;
}

export async function* readPicture({ path, canReadScans }: Question) {
  if (!canReadScans) throw new Unreadable('scan');
  yield await recognise(path);
}
