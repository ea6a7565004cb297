// Compares a PDF's page as it is drawn with the text that the PDF claims to have.
import type { PageViewport, PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';

/** What pdf.js draws on under Node. Its types say only "Object". */
interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): { canvas: { toBuffer(type: string): Buffer }; context: CanvasRenderingContext2D };
}

/** Brightness runs from 0 to 255. */
const DARK = 80;
const FLAT = 12;
const EDGE = 50;
/** The side of a square in pixels, and the most corners that two lines make where they cross. */
const [TILE, CROWDED] = [16, 16];
/** In the font's size: wider than any one letter's stroke, and about three letters. */
const NARROWEST_BOX = 1.3;

/** Maps positions along a text item and above its baseline, in font-size units, to image coordinates. */
function toFrame({ transform }: TextItem, viewport: PageViewport) {
  const [a, b, c, d, x, y] = transform as [number, number, number, number, number, number];
  const size = Math.hypot(c, d) || 1;
  const stretch = size / (Math.hypot(a, b) || 1);
  const pointAt = (along: number, above: number) =>
    viewport.convertToViewportPoint(
      x + a * stretch * along + c * above,
      y + b * stretch * along + d * above,
    ) as [number, number];
  return { size, pointAt };
}

export async function drawPage(pdf: PDFDocumentProxy, page: PDFPageProxy, pixels: number) {
  const { width: points, height: pointsHigh } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.sqrt(pixels / (points * pointsHigh)) });
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const { canvas, context } = (pdf.canvasFactory as CanvasFactory).create(width, height);
  await page.render({ canvas: canvas as never, viewport }).promise;

  /** Erased pixels are NaN, so that they form no edge with a shaded row. */
  function readGray() {
    const { data } = context.getImageData(0, 0, width, height);
    const gray = new Float32Array(width * height);
    for (let at = 0; at < gray.length; at += 1)
      gray[at] =
        data[4 * at + 3] === 255
          ? ((data[4 * at] ?? 0) + 2 * (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0)) / 4
          : NaN;
    return gray;
  }

  return {
    toPng: () => canvas.toBuffer('image/png'),

    /** The items under an evenly dark box. White letters on a black band do not count. */
    findCovered(items: TextItem[]) {
      const gray = readGray();
      const brightnessAt = (x: number, y: number) =>
        (x >= 0 && x < width ? gray[Math.floor(y) * width + Math.floor(x)] : undefined) ?? 255;
      return items.filter((item) => {
        const { size, pointAt } = toFrame(item, viewport);
        const step = Math.max(1 / (size * viewport.scale), 0.02);
        let stretch = 0;
        for (let along = 0; along < Math.min(item.width / size, 500); along += step) {
          const column = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55].map((above) =>
            brightnessAt(...pointAt(along, above)),
          );
          const lightest = Math.max(...column);
          stretch = lightest < DARK && lightest - Math.min(...column) < FLAT ? stretch + step : 0;
          if (stretch > NARROWEST_BOX) return /[\p{L}\p{N}]/u.test(item.str);
        }
        return false;
      });
    },

    /** Erases these from the image, leaving only what still needs OCR. */
    erase(items: TextItem[], rectangles: number[][]) {
      context.globalCompositeOperation = 'destination-out';
      for (const rectangle of rectangles) {
        const [left, top, right, bottom] = viewport.convertToViewportRectangle(rectangle) as [
          number,
          number,
          number,
          number,
        ];
        context.fillRect(left, top, right - left, bottom - top);
      }
      for (const item of items) {
        const { size, pointAt } = toFrame(item, viewport);
        const end = item.width / size + 0.2;
        context.beginPath();
        for (const corner of [pointAt(-0.2, -0.3), pointAt(end, -0.3), pointAt(end, 1), pointAt(-0.2, 1)])
          context.lineTo(...corner);
        context.fill();
      }
    },

    /** Counts the corners in crowded tiles. Letters have many close together, and table lines have few. */
    countCorners() {
      const gray = readGray();
      const across = Math.ceil(width / TILE);
      const tiles = new Uint16Array(across * Math.ceil(height / TILE));
      for (let at = width + 1; at < gray.length; at += 1) {
        const here = (gray[at] ?? 0) - (gray[at - 1] ?? 0);
        const above = (gray[at - width] ?? 0) - (gray[at - width - 1] ?? 0);
        if (!(Math.abs(here - above) > EDGE)) continue;
        const tile = Math.floor(at / width / TILE) * across + Math.floor((at % width) / TILE);
        tiles[tile] = (tiles[tile] ?? 0) + 1;
      }
      return tiles.reduce((sum, corners) => (corners > CROWDED ? sum + corners : sum), 0);
    },
  };
}
